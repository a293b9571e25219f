// Keeps one whole release for offline use. Every file but the page is named after its content,
// so two releases can never mix, and a file that is already here is never fetched again.
"use strict";

const RELEASE = $release;
const PREFIX = `pocketgames:${self.registration.scope}:`;
const CACHE = PREFIX + RELEASE.id;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function findInAnyRelease(url) {
  for (const cacheName of await ourCaches()) {
    const found = await caches.match(url, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// Hosts may alter a page on its way out, so it is checked by its id, not by a hash.
async function downloadPage(url) {
  const html = await (await download(url, { cache: "no-cache" })).text();
  if (!html.includes(RELEASE.id)) throw new Error("The page is of another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function obtain(url) {
  // Some hosts do not serve a folder's index.html for the folder itself.
  if (url === "./") return downloadPage("index.html").catch(() => downloadPage("./"));
  const integrity = RELEASE.files[url];
  const again = () => download(url, { integrity, cache: "reload" });
  const fresh = () => download(url, { integrity, cache: "force-cache" }).catch(again);
  return (await findInAnyRelease(url)) ?? fresh();
}

// The cache belongs to the whole origin, so a neighbour or the browser may empty it at any time.
// If this fails in an installation, so does the installation, and the old release stays in charge.
async function fill(onMissing = () => {}) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const isMissing = (url) => !kept.has(new URL(url, self.registration.scope).href);
  const store = async (url) => cache.put(url, await obtain(url));
  const missing = Object.keys(RELEASE.files).filter(isMissing);
  if (missing.length || isMissing("./")) onMissing();
  await Promise.all(missing.map(store));
  if (isMissing("./")) await store("./"); // Last, so that a stored page always has its files.
}

// An open page holds a lock in its release's name, and keeps its files until it closes.
async function tidy() {
  if (self.registration.installing || self.registration.waiting) return;
  const { held } = await navigator.locks.query();
  for (const name of await ourCaches()) {
    if (name !== CACHE && !held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

async function respond(request, path) {
  const isPage = path === "" || path === "index.html";
  const kept = isPage ? caches.match("./", { cacheName: CACHE }) : findInAnyRelease(path);
  if (await kept) return kept;
  const response = await fetch(request);
  return path === "" && response.status >= 400 ? Response.redirect("index.html") : response;
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(tidy)));

self.addEventListener("message", (event) => {
  const reply = (answer) => event.ports[0].postMessage(answer);
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "which release") reply(RELEASE.id);
  if (event.data === "fill") {
    const outcome = fill(() => reply("saving")).then(tidy).then(() => "ready", () => "failed");
    event.waitUntil(outcome.then(reply));
  }
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html" || path.startsWith("assets/")) {
    event.respondWith(respond(request, path));
  }
});
