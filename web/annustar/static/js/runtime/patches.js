// Every place where we lean on the insides of the pinned Pyodide and PyScript. Check all four at each upgrade.

// Pyodide fetches its two large files late, and if one is missing it only logs that and waits for ever.
// So we fetch them ourselves, and hand them over when it asks during `load`.
export async function withDownloads({ wasmAddress, module, archiveAddress, archive }, load) {
  const [realFetch, realInstantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  const handed = { [wasmAddress]: "", [archiveAddress]: archive };
  window.fetch = async (address, ...rest) => (address in handed ? new Response(handed[address]) : realFetch(address, ...rest));
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_reply, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  try {
    return await Promise.race([load(), failed]);
  } finally {
    [window.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}

const WRITES_PYSCRIPT = /^_path = _Path\([\s\S]*?(?=^import pyscript as _pyscript$)/m;

// Before any script, PyScript writes its package to disk and compiles it. Our archive has the same files as bytecode.
export function skipWritingPyScript(pyodide, onError) {
  const run = pyodide.runPython;
  pyodide.runPython = (code, ...rest) => {
    try {
      return run(code.replace(WRITES_PYSCRIPT, ""), ...rest);
    } catch (error) {
      onError(error); // PyScript would only log it.
    }
  };
}

// PyScript opens an IndexedDB for packages, of which we have none. Where storage is blocked, that would stop the start.
// Returns the function that puts the real one back.
export function standInForIndexedDb() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => queueMicrotask(() => request.onsuccess({ target: { result } })));
    return request;
  };
  const table = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => table }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) }, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

// PyScript would search every node that the page ever adds for more Python, of which there is none.
export async function withoutWatchingThePage(load) {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (target, options) {
    if (target !== document || String(Object.keys(options)) !== "childList,subtree,attributes") observe.call(this, target, options);
  };
  try {
    await load();
  } finally {
    MutationObserver.prototype.observe = observe;
  }
}
