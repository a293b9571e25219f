// Offline use, updates and installing.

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
  // Held for as long as the page lives, to tell the service worker that this release is in use.
  const lock = "pocketgames:" + registration.scope + ":" + release.id;
  navigator.locks.request(lock, { mode: "shared" }, never);

  function offerUpdate() {
    if (registration.waiting && registration.active) tell({ update_ready: true });
  }
  function watch() {
    const { installing } = registration;
    if (installing) installing.addEventListener("statechange", offerUpdate);
  }
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  // A home-screen app may stay open for weeks, and never load a page again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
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
const isIpad = /Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const isApple = isIpad || /iPhone|iPad/.test(navigator.userAgent);
if (release.hosted && isApple && !navigator.standalone) news.install = "by hand";
