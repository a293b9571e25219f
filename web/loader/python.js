// Starts Pyodide on our own files.

async function startPython() {
  const downloads = {};
  const measured = {};
  for (const name of LARGE) {
    downloads[name] = open(name).catch(downloadFailed);
    measured[name] = downloads[name].then((response) => measure(response.clone())).catch(downloadFailed);
  }
  const script = (name) => scriptAddress(name).then((url) => import(url)).catch(downloadFailed);
  const front = script("pyodide.js");
  const runtime = script("pyodide.asm.js");
  const unpack = (name) => downloads[name].then((file) => gunzip(file).arrayBuffer()).catch(downloadFailed);
  const stdlib = unpack("stdlib.bin");
  const app = unpack("app.bin");

  // Pyodide fetches for itself and hangs if its WebAssembly fails, so both are watched here.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (url, options) => {
    if (String(url).endsWith("/pyodide.asm.wasm")) return downloads["pyodide.wasm"];
    if (String(url).endsWith("/python_stdlib.zip")) return stdlib.then((zip) => new Response(zip));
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
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      await measured["pyodide.wasm"]; // A broken download is the better explanation.
      showTrouble("start", error);
      throw error;
    }
  };
  try {
    return await (await front).loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: release.lock,
      createPyodideModule: async (settings) => (await runtime).default(settings),
      env: { PYTHONPATH: "/app.zip" },
      fsInit: async (files) => files.writeFile("/app.zip", new Uint8Array(await app)),
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
