// PyScript's `interpreter`: Pyodide with our bytecode, restored from a memory snapshot when one is at hand.
// It is bundled apart from the page, and gets its own copy of what it imports: so only modules that keep no state.

import { showProgress } from "../page/status.js";
import { inRelease, inRuntime } from "./addresses.js";
import { fetched } from "./fetched.js";
import { skipWritingPyScript, withDownloads } from "./patches.js";
import { dropSnapshot, keptSnapshot } from "./snapshot.js";

const WASM = inRuntime("pyodide.asm.wasm");
const ARCHIVE = inRelease("python.zip");
const SNAPSHOT = inRelease("snapshot.bin");
const WASM_BYTES = 9_600_000;
const isFirstVisit = document.documentElement.dataset.screen === "setup";
let isRestored = false;
let reportFailure;

async function followDownload(reply) {
  const reader = reply.body.getReader();
  for (let bytes = 0, chunk; !(chunk = await reader.read()).done; ) {
    showProgress(0.1 + 0.7 * Math.min((bytes += chunk.value.length) / WASM_BYTES, 1));
  }
}

async function compile() {
  const reply = await fetched(WASM);
  if (isFirstVisit) followDownload(reply.clone()).catch(() => {});
  // Streaming insists on a content type that not every host sends.
  const isTyped = reply.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(reply) : WebAssembly.compile(await reply.arrayBuffer());
}

async function load() {
  showProgress(0.1);
  const [module, archive, snapshot, { default: createPyodideModule }, lockFileContents, pyodide] = await Promise.all([
    compile(),
    fetched(ARCHIVE).then((reply) => reply.arrayBuffer()),
    keptSnapshot(SNAPSHOT).catch(() => void dropSnapshot(SNAPSHOT).catch(() => {})),
    import(inRuntime("pyodide.asm.mjs")),
    fetched(inRuntime("pyodide-lock.json")).then((reply) => reply.json()),
    import(inRuntime("pyodide.mjs")),
  ]);
  const downloads = { wasmAddress: WASM, module, archiveAddress: ARCHIVE, archive };
  const options = { indexURL: inRuntime(""), stdLibURL: ARCHIVE, createPyodideModule, lockFileContents };
  const boot = (more) => withDownloads(downloads, () => pyodide.loadPyodide({ ...options, ...more }));
  if (snapshot) {
    try {
      const restored = await boot({ _loadSnapshot: snapshot });
      isRestored = true;
      performance.mark("annustar:restored");
      return restored;
    } catch {
      await dropSnapshot(SNAPSHOT);
    }
  }
  return boot();
}

const loading = load();

// For the page: `failure` rejects if Python raises an error at the start, for which a snapshot may be to blame.
export const failure = new Promise((_, reject) => (reportFailure = reject));
export const dropRestoredSnapshot = async () => isRestored && dropSnapshot(SNAPSHOT);

// For PyScript.
export const version = "annustar";

export async function loadPyodide() {
  const pyodide = await loading;
  showProgress(0.9);
  skipWritingPyScript(pyodide, reportFailure);
  return pyodide;
}
