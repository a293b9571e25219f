// Starts Pyodide under Node and hands it pack.py, which does the work.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, packer, micropip, wheel, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));

const env = {
  PYTHONHASHSEED: "0", // So that the same source always gives the same bytes.
  PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines and lose their columns.
};
const python = await loadPyodide({ indexURL: runtime, env });
python.runPython("import sys; AT_START = set(sys.modules)");
python.unpackArchive(new Uint8Array(readFileSync(micropip)), "zip", { extractDir: "/tools" });
python.FS.writeFile(`/tools/${basename(wheel)}`, readFileSync(wheel));
python.runPython(readFileSync(packer, "utf8"));
await python.runPythonAsync(`await pack("/tools/${basename(wheel)}", AT_START)`);
for (const name of ["stdlib.zip", "app.zip"]) {
  writeFileSync(join(output, name), python.FS.readFile(`/${name}`));
}
