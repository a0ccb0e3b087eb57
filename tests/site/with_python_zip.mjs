// Run Python on the Pyodide that ships, with the site's own archive. Arguments: node_modules, python.zip, and the code.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [nodeModules, stdLibURL, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(nodeModules, "pyodide/pyodide.mjs")));
(await loadPyodide({ stdLibURL })).runPython(code);
