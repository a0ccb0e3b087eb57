// Run in a folder with `sources/`: writes python.zip and snapshot.bin. The argument is the runtime's node_modules.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const from = (path) => import(pathToFileURL(join(process.argv[2], path)));
const { loadPyodide } = await from("pyodide/pyodide.mjs");
const { default: { pyscript } } = await from("@pyscript/core/src/stdlib/pyscript.js");

mkdirSync("sources/pyscript");
for (const [name, source] of Object.entries(pyscript)) writeFileSync(join("sources/pyscript", name), source);

// A fixed hash seed makes the archive the same from build to build.
const compiler = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
compiler.mountNodeFS("/build", resolve("."));
compiler.runPython(readFileSync("pack.py", "utf8"));

const warm = await loadPyodide({ stdLibURL: resolve("python.zip"), _makeSnapshot: true });
warm.runPython(`
import gc, importlib
for name in ${JSON.stringify(readFileSync("preload.txt", "utf8").split("\n"))}:
    importlib.import_module(name)
from annustar.app.warm_up import warm_up
warm_up()
gc.collect()
gc.freeze()
`);

// Half of the memory is empty, and reading it from the cache would cost as much as the rest. snapshot.js unpacks this.
const BLOCK = 4096;
const snapshot = warm.makeMemorySnapshot();
const number = (value) => Buffer.from(Uint32Array.of(value).buffer).swap32();
const isEmpty = (at) => snapshot.subarray(at, at + BLOCK).every((byte) => !byte);
const pieces = [number(snapshot.length)];
for (let start = 0, end; start < snapshot.length; start = end + BLOCK) {
  for (end = start; !isEmpty(end); end += BLOCK);
  const run = snapshot.subarray(start, end);
  if (run.length) pieces.push(number(start), number(run.length), run);
}
writeFileSync("snapshot.bin", gzipSync(Buffer.concat(pieces)));
