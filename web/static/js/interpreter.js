// PyScript's `interpreter`: Pyodide with our bytecode, restored from a memory snapshot when one is at hand.

const { annustar } = window;
const runtime = new URL(document.documentElement.dataset.runtime, location.href);
const here = (name) => new URL(name, import.meta.url).href;
const WASM_BYTES = 9_600_000;

export const version = "annustar";

// Only the service worker fetches the snapshot, so a first visit never waits for it.
async function keptSnapshot() {
  try {
    return await (await caches.match(here("snapshot.bin")))?.arrayBuffer();
  } catch {
    return undefined;
  }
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

// Pyodide only logs a missing or broken download and then waits for ever, so these two are watched from outside.
function watchDownloads() {
  const [realFetch, realInstantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  window.fetch = (address, options) =>
    realFetch(address, options).then(
      (reply) => (reply.ok || annustar.cannotStart(new Error(`${address}: ${reply.status}`)), reply),
      (error) => (annustar.cannotStart(error), Promise.reject(error)),
    );
  WebAssembly.instantiateStreaming = async (pending, imports) => {
    const reply = await pending;
    if (!navigator.serviceWorker?.controller) showProgress(reply.clone()).catch(() => {});
    // Streaming insists on a content type that not every host sends.
    const isTyped = reply.headers.get("Content-Type") === "application/wasm";
    const started = isTyped ? realInstantiate(reply, imports) : WebAssembly.instantiate(await reply.arrayBuffer(), imports);
    started.catch(annustar.cannotStart);
    return started;
  };
  return () => ([window.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate]);
}

async function load() {
  annustar.progress(0.1);
  const [pyodide, { default: createPyodideModule }, lock, snapshot] = await Promise.all([
    import(new URL("pyodide.mjs", runtime)),
    import(new URL("pyodide.asm.mjs", runtime)),
    fetched(new URL("pyodide-lock.json", runtime)).then((reply) => reply.json()),
    keptSnapshot(),
  ]);
  const options = { indexURL: runtime.href, stdLibURL: here("python.zip"), lockFileContents: lock, createPyodideModule };
  if (snapshot) {
    try {
      const restored = await pyodide.loadPyodide({ ...options, _loadSnapshot: snapshot });
      restored.runPython("import web.app.main");
      annustar.dropSnapshot = dropSnapshot;
      performance.mark("annustar:restored");
      return restored;
    } catch {
      await dropSnapshot();
    }
  }
  return pyodide.loadPyodide(options);
}

const stopWatching = watchDownloads();
const loading = load().finally(stopWatching);

export async function loadPyodide() {
  const pyodide = await loading;
  annustar.progress(0.9);
  // PyScript writes its package into the working folder as source. Our archive has the same files as bytecode.
  pyodide.runPython("import sys; sys.path.remove('')");
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = (...code) => run(...code).catch(annustar.cannotStart);
  return pyodide;
}
