// Has Pyodide compile the bundles, then starts a second one on them, as the page will, and keeps
// only what that one needs.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// Node would print the whole of Pyodide's one line of source, and hide the cause.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime, micropip, wheel, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const source = (name) => readFileSync(join(dirname(fileURLToPath(import.meta.url)), name), "utf8");

// Imported only when first used, so that starting the games does not reveal them.
const CODECS = ["ascii", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"];
const LATE_IMPORTS = ["struct", ...CODECS.map((name) => `encodings.${name}`)];

const env = {
  PYTHONHASHSEED: "0", // So that the same source always gives the same bytes.
};
const packer = await loadPyodide({ indexURL: runtime, env });
packer.unpackArchive(new Uint8Array(readFileSync(micropip)), "zip", { extractDir: "/tools" });
packer.FS.writeFile(`/tools/${basename(wheel)}`, readFileSync(wheel));
packer.runPython(source("pack.py"));
await packer.globals.get("pack")(`/tools/${basename(wheel)}`, source("sitecustomize.py"), LATE_IMPORTS);
writeFileSync(join(output, "boot.zip"), packer.FS.readFile("/boot.zip"));

const page = await loadPyodide({
  indexURL: runtime,
  stdLibURL: join(output, "boot.zip"),
  fsInit: async (files) => files.writeFile("/stdlib.marshal", packer.FS.readFile("/stdlib.marshal")),
});
page.FS.writeFile("/app.marshal", packer.FS.readFile("/app.marshal"));
const needs = page.runPython(`
import json, sitecustomize, traceback
first = [*sitecustomize.needed]
traceback.format_stack()
sitecustomize.finder.add("/app.marshal")
for name in [*sitecustomize.finder.modules]:
    if name.startswith("pocketgames.") or name in ${JSON.stringify(LATE_IMPORTS)}:
        __import__(name)
json.dumps([first, sitecustomize.needed])`);
packer.globals.get("finish")(...JSON.parse(needs).map((list) => packer.toPy(list)));
for (const name of ["stdlib.marshal", "app.marshal"]) {
  writeFileSync(join(output, name), packer.FS.readFile(`/${name}`));
}
