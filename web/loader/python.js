// Starts Pyodide on our own files.

// The build makes the runtime's script a classic one, which leaves its function on `self`.
function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function loadRuntime() {
  await runScript(await scriptAddress("pyodide.asm.js"));
  if (!self._createPyodideModule) throw new Error("pyodide.asm.js is missing");
  return self._createPyodideModule;
}

async function startPython(files) {
  const front = scriptAddress("pyodide.js").then((url) => import(url)).catch(downloadFailed);
  const runtime = loadRuntime().catch(downloadFailed);
  const unpack = (name) => files[name].response.then((file) => gunzip(file).arrayBuffer()).catch(downloadFailed);
  const boot = unpack("boot.bin");
  const library = unpack("stdlib.bin");
  const app = unpack("app.bin");
  const write = (system, path, bundle) => system.writeFile(path, new Uint8Array(bundle), { canOwn: true });

  // Pyodide fetches for itself and hangs if its WebAssembly fails, so both are watched here.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (url, options) => {
    if (String(url).endsWith("/pyodide.asm.wasm")) return files["pyodide.wasm"].response;
    if (String(url).endsWith("/python_stdlib.zip")) return boot.then((zip) => new Response(zip));
    return fetch(url, options);
  };
  const compiled = files["pyodide.wasm"].response.then((response) => {
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  });
  compiled.catch(() => {});
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiled;
      if (isStored()) showProgress(DOWNLOAD_SHARE);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      await files["pyodide.wasm"].measured; // A broken download is the better explanation.
      showTrouble(error instanceof TypeError ? "download" : "start", error);
      throw error;
    }
  };
  try {
    const python = await (await front).loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: release.lock,
      createPyodideModule: async (settings) => (await runtime)(settings),
      fsInit: async (system) => write(system, "/stdlib.marshal", await library),
    });
    write(python.FS, "/app.marshal", await app);
    python.pyimport("sitecustomize").finder.add("/app.marshal");
    return python;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
