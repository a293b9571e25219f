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

async function startPython() {
  // Once the files are stored there is nothing to wait for, and counting 10 MB only costs time.
  const isStored = !release.hosted || (navigator.serviceWorker && navigator.serviceWorker.controller);
  const downloads = {};
  const measured = {};
  for (const name of LARGE) {
    downloads[name] = open(name).catch(downloadFailed);
    if (isStored) continue;
    measured[name] = downloads[name].then((file) => measure(file.clone())).catch(downloadFailed);
  }
  const front = scriptAddress("pyodide.js").then((url) => import(url)).catch(downloadFailed);
  const runtime = loadRuntime().catch(downloadFailed);
  const unpack = (name) => downloads[name].then((file) => gunzip(file).arrayBuffer()).catch(downloadFailed);
  const boot = unpack("boot.bin");
  const bundles = { "/stdlib.marshal": unpack("stdlib.bin"), "/app.marshal": unpack("app.bin") };

  // Pyodide fetches for itself and hangs if its WebAssembly fails, so both are watched here.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (url, options) => {
    if (String(url).endsWith("/pyodide.asm.wasm")) return downloads["pyodide.wasm"];
    if (String(url).endsWith("/python_stdlib.zip")) return boot.then((zip) => new Response(zip));
    return fetch(url, options);
  };
  const compiled = downloads["pyodide.wasm"].then((response) => {
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  });
  compiled.catch(() => {});
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiled;
      showProgress(DOWNLOAD_SHARE);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      await measured["pyodide.wasm"]; // A broken download is the better explanation.
      showTrouble(error instanceof TypeError ? "download" : "start", error);
      throw error;
    }
  };
  try {
    return await (await front).loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: release.lock,
      createPyodideModule: async (settings) => (await runtime)(settings),
      fsInit: async (files) => {
        for (const path in bundles) files.writeFile(path, new Uint8Array(await bundles[path]), { canOwn: true });
      },
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
