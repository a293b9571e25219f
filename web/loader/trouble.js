// When things go wrong.

const TROUBLE = release.languages.troubles;
const PATIENCE = 30000; // Milliseconds without any progress.
let watchdog;

// The page itself is asked, because the guard can show a notice too.
function hasFailed() {
  const trouble = root.getAttribute("data-trouble");
  return trouble !== null && trouble !== "slow"; // A slow start may still recover.
}

function showTrouble(kind, error) {
  if (error) console.error(error);
  if (hasFailed()) return;
  clearTimeout(watchdog);
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  byId("trouble-title").textContent = preferences.translated(TROUBLE[kind][0]);
  byId("trouble-text").textContent = preferences.translated(TROUBLE[kind][1]);
  byId("retry").textContent = preferences.translated("Try again");
  root.setAttribute("data-trouble", kind);
  byId("trouble").hidden = false;
  byId("retry").focus();
}

function downloadFailed(error) {
  showTrouble("download", error);
  return never();
}

function stillAlive() {
  if (hasFailed()) return;
  root.removeAttribute("data-trouble");
  byId("trouble").hidden = true;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => showTrouble("slow"), PATIENCE);
}

function isModern() {
  const canUnpack = "DecompressionStream" in window;
  return typeof WebAssembly === "object" && canUnpack && CSS.supports("container-type: size");
}
