// Offline use, updates, installing and lasting storage.

const RETRY_MS = [3000, 10000, 30000, 60000]; // A connection can return with no event to say so.
const UPDATE_PATIENCE = 5000;
const news = { one_file: !release.hosted };
let checking = false;
let failures = 0;
let retryTimer;
let listener = () => {};
let registration;
let installOffer;

function tell(facts) {
  listener(Object.assign(news, facts));
}

// Calls `heard` with each of the service worker's replies, and gives the last.
function ask(worker, question, heard = () => {}) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data === "saving" ? heard(data) : resolve(data));
    worker.addEventListener("statechange", () => worker.state === "redundant" && reject());
    worker.postMessage(question, [port2]);
  });
}

function reaches(worker, state) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state) resolve();
      if (worker.state === "redundant") reject(new Error("The service worker gave up"));
    });
  });
}

// If the old files were lost, this page came from the host and is the waiting release itself.
async function considerUpdate() {
  const { waiting, active } = registration;
  if (!waiting || !active) return;
  if ((await ask(waiting, "which release")) !== release.id) return tell({ update_ready: true });
  waiting.postMessage("take over");
  await reaches(waiting, "activated");
}

// A link may come from a newer release, which this one would misread. Nothing is in memory yet.
async function updateBeforeLink() {
  if (!news.fresh_link || !release.hosted) return;
  registration = await navigator.serviceWorker.getRegistration();
  if (!registration.waiting || !navigator.serviceWorker.controller) return;
  if ((await ask(registration.waiting, "which release")) === release.id) return;
  applyUpdate();
  await new Promise((giveUp) => setTimeout(giveUp, UPDATE_PATIENCE));
}

async function fillOfflineCopy() {
  registration = await navigator.serviceWorker.register("service-worker.js");
  registration.onupdatefound = () => {
    reaches(registration.installing, "installed").then(considerUpdate).catch(() => {});
  };
  const { installing } = registration;
  if (!registration.active) tell({ offline: "" });
  if (installing) await reaches(installing, "installed").catch(() => {});
  await considerUpdate();
  const worker = registration.active || registration.waiting;
  return worker ? ask(worker, "fill", () => tell({ offline: "" })) : "failed";
}

// "Ready" is only ever the service worker's word that it has just seen every file.
async function keepOffline() {
  if (checking || !release.hosted) return;
  if (!navigator.serviceWorker) return tell({ offline: "impossible" });
  checking = true;
  clearTimeout(retryTimer);
  const offline = await fillOfflineCopy().catch(() => "failed");
  checking = false;
  failures = offline === "failed" ? failures + 1 : 0;
  if (failures) retryTimer = setTimeout(keepOffline, RETRY_MS[failures - 1] || RETRY_MS.at(-1));
  tell({ offline });
}

function watchOfflineCopy() {
  if (release.hosted && navigator.locks) {
    // Held for as long as the page lives, to tell the service worker that this release is in use.
    const lock = "pocketgames:" + new URL(".", location.href).href + ":" + release.id;
    navigator.locks.request(lock, { mode: "shared" }, never);
  }
  addEventListener("online", keepOffline);
  addEventListener("popstate", () => location.hash.length > 2 || keepOffline());
  // A home-screen app may stay open for weeks, and never load a page again.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (registration) registration.update().catch(() => {});
    keepOffline();
  });
  keepOffline();
}

// Asks "persist", or only whether it is "persisted". Without HTTPS there is nobody to ask.
async function askStorage(question) {
  if (navigator.storage) tell({ persisted: await navigator.storage[question]().catch(() => false) });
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
const isIpad = /Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const isApple = isIpad || /iPhone|iPad/.test(navigator.userAgent);
if (release.hosted && isApple && !navigator.standalone) news.install = "by hand";
news.ios_app = isApple && Boolean(navigator.standalone);
