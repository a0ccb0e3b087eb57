// PyScript's `interpreter`: Pyodide with our bytecode, restored from a memory snapshot when one is at hand.

const { annustar } = window;
const runtime = new URL(document.documentElement.dataset.runtime, location.href);
const here = (name) => new URL(name, import.meta.url).href;
const [WASM, ARCHIVE] = [new URL("pyodide.asm.wasm", runtime).href, here("python.zip")];
const WASM_BYTES = 9_600_000;
// Before any script, PyScript writes its package to disk and compiles it. Our archive has the same files as bytecode.
const WRITES_PYSCRIPT = /^_path = _Path\([\s\S]*?(?=^import pyscript as _pyscript$)/m;
const isFirstVisit = document.documentElement.dataset.screen === "setup";

export const version = "annustar";

// Only the service worker fetches the snapshot, so a first visit never waits for it.
// It is stored as its size, then its runs of non-empty memory, each after its offset and length.
async function keptSnapshot() {
  const packed = await (await caches.match(here("snapshot.bin"))).arrayBuffer();
  const numbers = new DataView(packed);
  const snapshot = new Uint8Array(numbers.getUint32(0));
  for (let at = 4; at < packed.byteLength; at += 8 + numbers.getUint32(at + 4)) {
    snapshot.set(new Uint8Array(packed, at + 8, numbers.getUint32(at + 4)), numbers.getUint32(at));
  }
  return snapshot;
}

async function dropSnapshot() {
  const names = (await caches.keys()).filter((name) => name.startsWith("annustar"));
  const dropped = await Promise.all(names.map(async (name) => (await caches.open(name)).delete(here("snapshot.bin"))));
  return dropped.includes(true);
}

async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  return reply;
}

async function showProgress(reply) {
  const reader = reply.body.getReader();
  for (let bytes = 0, chunk; !(chunk = await reader.read()).done; ) {
    annustar.progress(0.1 + 0.7 * Math.min((bytes += chunk.value.length) / WASM_BYTES, 1));
  }
}

async function compile() {
  const reply = await fetched(WASM);
  if (isFirstVisit) showProgress(reply.clone()).catch(() => {});
  // Streaming insists on a content type that not every host sends.
  const isTyped = reply.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(reply) : WebAssembly.compile(await reply.arrayBuffer());
}

// Pyodide fetches its two large files late, and if one is missing it only logs that and waits for ever.
// So they are fetched here, side by side, and handed over when it asks.
async function withDownloads(module, archive, options) {
  const [realFetch, realInstantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  const handed = { [WASM]: "", [ARCHIVE]: archive };
  window.fetch = async (address, ...rest) => (address in handed ? new Response(handed[address]) : realFetch(address, ...rest));
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_reply, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  try {
    const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
    return await Promise.race([loadPyodide({ indexURL: runtime.href, stdLibURL: ARCHIVE, ...options }), failed]);
  } finally {
    [window.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}

async function load() {
  annustar.progress(0.1);
  const [module, archive, snapshot, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    compile(),
    fetched(ARCHIVE).then((reply) => reply.arrayBuffer()),
    keptSnapshot().catch(() => undefined),
    import(new URL("pyodide.asm.mjs", runtime)),
    fetched(new URL("pyodide-lock.json", runtime)).then((reply) => reply.json()),
    import(new URL("pyodide.mjs", runtime)),
  ]);
  if (snapshot) {
    try {
      const restored = await withDownloads(module, archive, { createPyodideModule, lockFileContents, _loadSnapshot: snapshot });
      annustar.dropSnapshot = dropSnapshot;
      performance.mark("annustar:restored");
      return restored;
    } catch {
      await dropSnapshot();
    }
  }
  return withDownloads(module, archive, { createPyodideModule, lockFileContents });
}

const loading = load();

export async function loadPyodide() {
  const pyodide = await loading;
  annustar.progress(0.9);
  const run = pyodide.runPython;
  pyodide.runPython = (code, ...rest) => {
    try {
      return run(code.replace(WRITES_PYSCRIPT, ""), ...rest);
    } catch (error) {
      annustar.cannotStart(error); // PyScript would only log it.
    }
  };
  return pyodide;
}
