// What Python is handed, and the start itself.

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
  depth: () => depth,
  push: pushEntry,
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
  if (hasFailed()) return;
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

history.scrollRestoration = "manual"; // The screen is not there yet when the browser would do it.
noteEntry();
addEventListener("popstate", noteEntry);
root.setAttribute("data-pointer", ""); // Until a key is pressed, the board needs no focus ring.
document.addEventListener("click", keepTap);
document.addEventListener("DOMContentLoaded", () => {
  byId("retry").addEventListener("click", () => location.reload());
  noteSavedGames();
  if (!isModern()) showTrouble("old");
  else start().catch((error) => showTrouble("start", error));
});
