// Files: from the host, or from inside the one-file edition.

async function open(name) {
  const packed = byId("file:" + name);
  if (!packed) {
    const response = await fetch(release.files[name].url);
    if (!response.ok) throw new Error(name + ": " + response.status);
    return response;
  }
  return gunzip(await fetch("data:application/gzip;base64," + packed.textContent));
}

function gunzip(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

async function scriptAddress(name) {
  if (!byId("file:" + name)) return new URL(release.files[name].url, location.href).href;
  const source = await (await open(name)).arrayBuffer();
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function once(make) {
  const made = {};
  return (key) => {
    made[key] = made[key] || make(key).catch((error) => { delete made[key]; throw error; });
    return made[key];
  };
}

// Progress counts bytes after any decompression, so it is true whatever the host does.
const LARGE = ["pyodide.wasm", "stdlib.pack", "app.pack"];
const total = LARGE.reduce((sum, name) => sum + release.files[name].size, 0);
let arrived = 0;

async function measure(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    arrived += part.value.length;
    stillAlive();
    const percent = Math.min(100, Math.floor((100 * arrived) / total));
    byId("progress").setAttribute("aria-valuenow", percent);
    byId("progress").style.setProperty("--done", percent + "%");
  }
}
