// What Python is handed, and the start itself.

const LANGUAGE_PATIENCE = 3000; // Milliseconds, once Python is ready for the catalogue.
const readOnce = once(read);
const data = (name) => (name === "pocketgames.pocketgames.html" ? readOneFile() : readOnce(name));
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

function useLanguage(code) {
  root.lang = code;
  const link = document.querySelector("link[rel=manifest]");
  const manifest = release.manifests["manifest-" + code + ".json"];
  if (link && link.getAttribute("href") !== manifest) link.href = manifest;
}

const services = {
  data,
  kernels,
  applyUpdate,
  languages: release.languages.names,
  languageFor: preferences.languageFor,
  localeFor: preferences.localeFor,
  useLanguage,
  useTheme: preferences.useTheme,
  keepOffline: () => { keepOffline(); },
  askToPersist: () => { askStorage("persist"); },
  editPage,
  afterPaint: (call, ticket) => { requestAnimationFrame(() => requestAnimationFrame(() => call(ticket))); },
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
  whenDone: (owner, method, values, ticket, done) => {
    new Promise((resolve) => resolve(owner[method](...values))).then(
      (result) => done(ticket, true, result),
      (error) => done(ticket, false, String(error && error.name)),
    );
  },
  crash: (details) => showTrouble("crash", details),
};

async function start() {
  stillAlive();
  await updateBeforeLink().catch(() => {}); // First, as any request can hold the old worker up.
  const words = "pocketgames.words-" + root.lang + ".bin";
  const english = new ArrayBuffer(0); // Python starts in it if need be, and goes on trying.
  const catalogue = release.files[words] ? data(words).catch(() => english) : english;
  const python = await startPython(earlyFiles || openLargeFiles());
  self._python = python; // For the benchmarks and tests.
  const app = python.pyimport("pocketgames.browser");
  const late = new Promise((resolve) => setTimeout(resolve, LANGUAGE_PATIENCE, english));
  app.start(services, await Promise.race([catalogue, late]));
  if (hasFailed()) return;
  stillAlive();
  clearTimeout(watchdog);
  root.setAttribute("data-ready", "");
  obeyTap();
  setTimeout(() => {
    kernels().catch(() => {});
    watchOfflineCopy();
    askStorage("persisted");
  });
}

history.scrollRestoration = "manual"; // The screen is not there yet when the browser would do it.
noteEntry();
addEventListener("popstate", () => { noteEntry(); setTimeout(tell, 0, {}); });
addEventListener("blur", () => { away = true; });
for (const touch of ["click", "keydown"]) addEventListener(touch, noteTouch, true);
addEventListener("pointerup", ({ target }) => {
  if (target.closest && target.closest("[data-move]")) noteTouch(); // A drag has no click.
}, true);
root.setAttribute("data-pointer", ""); // Until a key is pressed, the board needs no focus ring.
document.addEventListener("click", keepTap);
// A first visit waits for the network, so it asks at once. A launch waits for the processor, and
// reading the files any sooner would only delay its first paint.
const earlyFiles = isModern() && !isStored() ? openLargeFiles() : null;
document.addEventListener("DOMContentLoaded", () => {
  if (root.hasAttribute("data-trouble")) return; // The guard has spoken.
  useLanguage(root.lang);
  glanceAtData();
  showWaitingBoard();
  if (!isModern()) showTrouble("old");
  else start().catch((error) => showTrouble("start", error));
});
