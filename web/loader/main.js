// What Python is handed, and the start itself.

const data = once(read);
let workerAddress;

const kernels = once(async () => {
  await data("worker.js"); // A worker would fail on a missing file without saying why.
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
  languages: release.languages.names,
  languageFor: preferences.languageFor,
  speak: (code) => { root.lang = code; },
  wear: preferences.wear,
  keepOffline: () => { keepOffline(); },
  makeNode: (json, inSvg) => makeNode(JSON.parse(json), inSvg),
  setAttribute,
  depth: () => depth,
  push: pushEntry,
  newWorker: () => new Worker(workerAddress),
  runInPage: async (call) => {
    await new Promise((resume) => setTimeout(resume)); // Let the page paint between calls.
    return (await pageRunner())(call);
  },
  install: () => { installOffer.prompt(); tell({ install: "" }); },
  onNews: (callback) => { listener = callback; tell({}); },
  // Python has no asyncio here, so promises are awaited on its behalf.
  settle: (owner, method, values, ticket, done) => {
    new Promise((resolve) => resolve(owner[method](...values))).then(
      (result) => done(ticket, true, result),
      (error) => done(ticket, false, String(error && error.name)),
    );
  },
  crash: (details) => showTrouble("crash", details),
};

async function start() {
  stillAlive();
  const words = "pocketgames.words-" + root.lang + ".bin";
  const catalogue = release.files[words] ? data(words).catch(downloadFailed) : new ArrayBuffer(0);
  const python = await startPython();
  self._python = python; // For the benchmarks and tests.
  python.pyimport("pocketgames.browser").start(services, await catalogue);
  if (hasFailed()) return;
  stillAlive();
  clearTimeout(watchdog);
  root.setAttribute("data-ready", "");
  obeyTaps();
  setTimeout(() => {
    kernels().catch(() => {});
    watchOfflineCopy();
  });
}

history.scrollRestoration = "manual"; // The screen is not there yet when the browser would do it.
noteEntry();
addEventListener("popstate", noteEntry);
root.setAttribute("data-pointer", ""); // Until a key is pressed, the board needs no focus ring.
document.addEventListener("click", keepTap);
document.addEventListener("DOMContentLoaded", () => {
  if (root.hasAttribute("data-trouble")) return; // The guard has spoken.
  noteSavedGames();
  showWaitingBoard();
  if (!isModern()) showTrouble("old");
  else start().catch((error) => showTrouble("start", error));
});
