// Run in a folder with `sources/`: writes python.zip. The argument is the runtime's node_modules.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line at fault first, and Pyodide is all one line.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

const from = (path) => import(pathToFileURL(join(process.argv[2], path)));
const { loadPyodide } = await from("pyodide/pyodide.mjs");
const { default: { pyscript } } = await from("@pyscript/core/src/stdlib/pyscript.js");

mkdirSync("sources/pyscript");
for (const [name, source] of Object.entries(pyscript)) writeFileSync(join("sources/pyscript", name), source);

// A fixed hash seed makes the archive the same from build to build. Columns only serve to underline sources, and none ship.
const compiler = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
compiler.mountNodeFS("/build", resolve("."));
compiler.runPython(readFileSync("pack.py", "utf8"));
compiler.runPython("write_trial_archive()");

// This also fails the build if a module that was left out is run after all.
const trial = await loadPyodide({ stdLibURL: resolve("trial.zip") });
const imported = trial.runPython(`
import annustar.preload, sys
list(annustar.preload.steps())
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
"\\n".join(spec.origin for spec in specs if spec and spec.origin)
`);
compiler.globals.get("write_archive")(imported);
rmSync("trial.zip");
