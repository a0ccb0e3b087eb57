// Run the worked examples on the Pyodide that ships. Arguments: node_modules, the project, and pytest's folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [nodeModules, project, packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(nodeModules, "pyodide/pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/packages", packages);
process.exitCode = pyodide.runPython(`
import os, sys
sys.dont_write_bytecode = True
sys.path += ["/packages"]
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
os.chdir("/project")
import pytest
print(sys.platform)
int(pytest.main(["tests/core/examples", "--noconftest", "--capture=sys", "-q", "-p", "no:cacheprovider", "-p", "no:faulthandler"]))
`);
