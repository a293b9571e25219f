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
async function downloadPage() {
  const html = await (await download("./", { cache: "no-cache" })).text();
  if (!html.includes(RELEASE.id)) throw new Error("The page is of another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// If anything fails, so does the installation, and the old release stays in charge.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(RELEASE.files).map(async ([url, integrity]) => {
    if (await cache.match(url)) return;
    const again = () => download(url, { integrity, cache: "reload" });
    const fresh = () => download(url, { integrity, cache: "force-cache" }).catch(again);
    await cache.put(url, (await findInAnyRelease(url)) ?? (await fresh()));
  }));
  await cache.put("./", await downloadPage());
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
  return (await kept) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(tidy)));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "tidy") event.waitUntil(tidy());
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
