// Files: from the host, or from inside the one-file edition.

// Many hosts answer a missing file with a page and status 200, which the browser may then cache.
async function download(url, cache) {
  const response = await fetch(url, { cache });
  const isPage = /html/.test(response.headers.get("Content-Type"));
  if (response.ok && !isPage) return response;
  if (cache === "reload") throw new Error(url + " is missing");
  return download(url, "reload");
}

async function open(name) {
  const packed = byId("file:" + name);
  if (!packed) return download(release.files[name].url, "default");
  return gunzip(await fetch("data:application/gzip;base64," + packed.textContent));
}

async function read(name) {
  const content = await (await open(name)).arrayBuffer();
  if (content.byteLength !== release.files[name].size) throw new Error(name + " is not whole");
  return content;
}

let oneFile; // Its download may hang, and the next would queue behind it.

async function readOneFile() {
  if (oneFile) oneFile.abort();
  const { signal } = (oneFile = new AbortController());
  const file = await (await fetch("pocketgames.html", { cache: "no-cache", signal })).blob();
  if (!(await file.text()).includes('id="file:')) throw new Error("pocketgames.html is missing");
  return file.arrayBuffer();
}

function gunzip(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

async function scriptAddress(name) {
  if (release.hosted) return new URL(release.files[name].url, location.href).href;
  return URL.createObjectURL(new Blob([await read(name)], { type: "text/javascript" }));
}

function once(make) {
  const made = {};
  return (key) => {
    made[key] = made[key] || make(key).catch((error) => { delete made[key]; throw error; });
    return made[key];
  };
}

// Progress counts bytes after any decompression, so it is true whatever the host does.
const LARGE = ["boot.bin", "pyodide.wasm", "stdlib.bin", "app.bin"]; // In the order of need.
const total = LARGE.reduce((sum, name) => sum + release.files[name].size, 0);
const DOWNLOAD_SHARE = 0.9; // The rest is Python's own start.
const HANDOVER_BYTES = 90000;
const isStored = () => !release.hosted || Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
let arrived = 0;
let progress = 0;

function showProgress(share) {
  progress = Math.max(progress, Math.ceil(100 * share)); // Up, so that the first bytes show.
  byId("progress").setAttribute("aria-valuenow", progress);
  byId("progress").style.setProperty("--done", progress + "%");
}

// Follows a download for the progress bar. It calls `nearlyDone` in time to ask for the next.
async function measure(response, size, nearlyDone) {
  const reader = response.body.getReader();
  let left = size;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    arrived += part.value.length;
    left -= part.value.length;
    if (left < HANDOVER_BYTES) nearlyDone();
    stillAlive();
    showProgress(DOWNLOAD_SHARE * Math.min(1, arrived / total));
  }
  nearlyDone();
}

// The large files, by name: each one's response, and the end of following it.
// On a first visit they come one after another, so that Python starts while the last ones arrive.
function openLargeFiles() {
  const files = {};
  let turn = Promise.resolve();
  for (const name of LARGE) {
    const requested = turn.then(() => open(name));
    requested.catch(() => {}); // A failure is shown below, once there is a page to show it on.
    const response = pageRead.then(() => requested).catch(downloadFailed);
    files[name] = { response };
    if (isStored()) continue; // There is nothing to wait for, and counting 10 MB only costs time.
    const nearlyDone = new Promise((resolve) => {
      const { size } = release.files[name];
      files[name].measured = response.then((file) => measure(file.clone(), size, resolve)).catch(downloadFailed);
    });
    if (name !== "boot.bin") turn = nearlyDone; // That one is tiny.
  }
  return files;
}
