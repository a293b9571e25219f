// Starts Python, and stands in for it until then. The syntax is kept old on purpose, so that a
// browser too old for the games can still say so.
(function () {
  "use strict";

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const release = JSON.parse(byId("release").textContent);
  const PATIENCE = 30000; // Milliseconds without any progress.

  // ---- When things go wrong

  const TROUBLE = {
    old: ["This browser is too old", "Pocket Games needs Chrome 112, Firefox 113 or Safari 16.4, or later, with WebAssembly switched on."],
    download: ["The games could not be downloaded", "Check your connection. It is needed only this once."],
    start: ["The games could not start", "Closing other tabs may help."],
    slow: ["This is taking too long", "The connection may have stalled. You can wait, or try again."],
    crash: ["Something went wrong", "Your game and your statistics are safe."],
  };
  let trouble = "";
  let watchdog;

  function showTrouble(kind, error) {
    if (error) console.error(error);
    if (trouble && trouble !== "slow") return;
    trouble = kind;
    clearTimeout(watchdog);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    byId("trouble-title").textContent = TROUBLE[kind][0];
    byId("trouble-text").textContent = TROUBLE[kind][1];
    root.setAttribute("data-trouble", kind);
    byId("retry").focus();
  }

  function stillAlive() {
    if (trouble && trouble !== "slow") return;
    trouble = "";
    root.removeAttribute("data-trouble");
    clearTimeout(watchdog);
    watchdog = setTimeout(() => showTrouble("slow"), PATIENCE);
  }

  function isModern() {
    const canUnpack = "DecompressionStream" in window;
    return typeof WebAssembly === "object" && canUnpack && CSS.supports("container-type: size");
  }

  // ---- Files: from the host, or from inside the one-file edition

  async function open(name) {
    const packed = byId("file:" + name);
    if (!packed) {
      const response = await fetch(release.files[name].url);
      if (!response.ok) throw new Error(name + ": " + response.status);
      return response;
    }
    return gunzip(await fetch("data:application/gzip;base64," + packed.textContent));
  }

  function gunzip(response) {
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  }

  async function scriptAddress(name) {
    if (!byId("file:" + name)) return new URL(release.files[name].url, location.href).href;
    const source = await (await open(name)).arrayBuffer();
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  function once(make) {
    const made = {};
    return (key) => {
      made[key] = made[key] || make(key).catch((error) => { delete made[key]; throw error; });
      return made[key];
    };
  }

  // Progress counts bytes after any decompression, so it is true whatever the host does.
  const LARGE = ["pyodide.wasm", "stdlib.pack", "app.pack"];
  const total = LARGE.reduce((sum, name) => sum + release.files[name].size, 0);
  let arrived = 0;

  async function measure(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      arrived += part.value.length;
      stillAlive();
      const percent = Math.min(100, Math.floor((100 * arrived) / total));
      byId("progress").setAttribute("aria-valuenow", percent);
      byId("progress").style.setProperty("--done", percent + "%");
    }
  }

  // ---- Python

  async function startPython() {
    const failed = (error) => { showTrouble("download", error); return new Promise(() => {}); };
    const downloads = {};
    const measured = {};
    for (const name of LARGE) {
      downloads[name] = open(name).catch(failed);
      measured[name] = downloads[name].then((response) => measure(response.clone())).catch(failed);
    }
    const script = (name) => scriptAddress(name).then((url) => import(url)).catch(failed);
    const front = script("pyodide.js");
    const runtime = script("pyodide.asm.js");
    const unpack = (name) => downloads[name].then((file) => gunzip(file).arrayBuffer()).catch(failed);
    const stdlib = unpack("stdlib.pack");
    const app = unpack("app.pack");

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

  // ---- Taps made before Python is ready. Links need no keeping: the address holds them.

  const earlyTaps = [];

  function keepTap(event) {
    const control = event.target.closest("[data-action]");
    if (!control) return;
    earlyTaps.push(control.getAttribute("data-key"));
    for (const other of control.parentNode.children) other.removeAttribute("data-waiting");
    control.setAttribute("data-waiting", "");
  }

  function obeyTaps() {
    document.removeEventListener("click", keepTap);
    document.querySelectorAll("[data-waiting]").forEach((node) => node.removeAttribute("data-waiting"));
    for (const key of earlyTaps) {
      const control = document.querySelector('.start [data-key="' + key + '"]');
      if (control) control.click();
    }
  }

  function noteAddress() {
    if (location.hash.length > 2) root.setAttribute("data-elsewhere", "");
    else root.removeAttribute("data-elsewhere");
  }

  // ---- Offline use, updates and installing

  const news = {};
  let listener = () => {};
  let registration;
  let installOffer;

  function tell(facts) {
    listener(Object.assign(news, facts));
  }

  async function keepOffline() {
    if (!release.hosted || !navigator.serviceWorker) return;
    const workers = navigator.serviceWorker;
    registration = await workers.register("service-worker.js");
    navigator.locks.request("pocketgames:" + registration.scope + ":" + release.id, { mode: "shared" }, () => new Promise(() => {}));
    const offerUpdate = () => registration.waiting && registration.active && workers.controller && tell({ update_ready: true });
    const watch = () => registration.installing && registration.installing.addEventListener("statechange", offerUpdate);
    registration.addEventListener("updatefound", watch);
    watch();
    offerUpdate();
    // A home-screen app may stay open for weeks, and never load a page again.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    (await workers.ready).active.postMessage("tidy");
    tell({ offline_ready: true });
  }

  function applyUpdate() {
    if (!registration.waiting) return location.reload(); // Another tab has already switched.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = event;
    tell({ install: "offered" });
  });
  addEventListener("appinstalled", () => tell({ install: "" }));
  const isApple = /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (release.hosted && isApple && !navigator.standalone) news.install = "by hand";

  // ---- What Python is handed

  const data = once(async (name) => (await open(name)).arrayBuffer());
  let workerAddress;

  const kernels = once(async () => {
    workerAddress = await scriptAddress("worker.js");
    const files = await Promise.all(release.kernels.map((name) => data(name + ".wasm")));
    return Object.fromEntries(release.kernels.map((name, n) => [name, files[n]]));
  });

  const pageRunner = once(async () => {
    await import(workerAddress);
    return self.pocketgamesKernels(await kernels());
  });

  const services = {
    data,
    kernels,
    applyUpdate,
    newWorker: () => new Worker(workerAddress),
    runInPage: async (call) => {
      await new Promise((resume) => setTimeout(resume)); // Let the page paint between calls.
      return (await pageRunner())(call);
    },
    install: () => { installOffer.prompt(); tell({ install: "" }); },
    onNews: (callback) => { listener = callback; tell({}); },
    crash: (details) => showTrouble("crash", details),
  };

  // Through `data`, so that they open offline and in the one-file edition too.
  async function openLicences(event) {
    if (!event.target.closest("[data-licences]")) return;
    event.preventDefault();
    const text = new Blob([await data("licences.txt")], { type: "text/plain;charset=utf-8" });
    window.open(URL.createObjectURL(text));
  }

  async function start() {
    stillAlive();
    const python = await startPython();
    self._python = python; // For the benchmarks and tests.
    python.pyimport("pocketgames.browser").start(services);
    if (trouble && trouble !== "slow") return;
    stillAlive();
    clearTimeout(watchdog);
    root.setAttribute("data-ready", "");
    obeyTaps();
    document.addEventListener("click", openLicences);
    setTimeout(() => {
      kernels().catch(() => {});
      keepOffline().catch((error) => console.warn("No offline copy:", error));
    });
  }

  noteAddress();
  addEventListener("hashchange", noteAddress);
  root.setAttribute("data-pointer", ""); // Until a key is pressed, the board needs no focus ring.
  document.addEventListener("click", keepTap);
  document.addEventListener("DOMContentLoaded", () => {
    byId("retry").addEventListener("click", () => location.reload());
    if (!isModern()) showTrouble("old");
    else start().catch((error) => showTrouble("start", error));
  });
})();
