// When things go wrong.

const TROUBLE = {
  old: [
    "This browser is too old",
    "Pocket Games needs at least Chrome 112, Firefox 113 or Safari 16.4, with WebAssembly on.",
  ],
  download: ["The games could not be downloaded", "Check your connection, and try again."],
  start: ["The games could not start", "Closing other tabs may help."],
  slow: ["This is taking too long", "The connection may have stalled. You can wait, or try again."],
  crash: ["Something went wrong", "Whatever was saved is safe."],
};
const PATIENCE = 30000; // Milliseconds without any progress.
let trouble = "";
let watchdog;

const hasFailed = () => trouble !== "" && trouble !== "slow"; // A slow start may still recover.

function showTrouble(kind, error) {
  if (error) console.error(error);
  if (hasFailed()) return;
  trouble = kind;
  clearTimeout(watchdog);
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  byId("trouble-title").textContent = TROUBLE[kind][0];
  byId("trouble-text").textContent = TROUBLE[kind][1];
  root.setAttribute("data-trouble", kind);
  byId("trouble").hidden = false;
  byId("retry").focus();
}

function stillAlive() {
  if (hasFailed()) return;
  trouble = "";
  root.removeAttribute("data-trouble");
  byId("trouble").hidden = true;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => showTrouble("slow"), PATIENCE);
}

function isModern() {
  const canUnpack = "DecompressionStream" in window;
  return typeof WebAssembly === "object" && canUnpack && CSS.supports("container-type: size");
}
