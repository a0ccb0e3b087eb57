// A worker that starts a Python of its own, loads the app into it, and keeps its memory for later starts.

import { keepSnapshot } from "./snapshot.js";

async function make({ browser, runtime, archive, cacheName, address }) {
  // A worker's `navigator` has no `maxTouchPoints`. Pyodide would take an iPad for a Mac, and use what crashes iPads.
  for (const [name, value] of Object.entries(browser)) Object.defineProperty(navigator, name, { value });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: archive, _makeSnapshot: true });
  pyodide.runPython("import annustar.preload, gc; gc.collect(); gc.freeze()");
  await keepSnapshot(cacheName, address, pyodide.makeMemorySnapshot());
}

// Whatever the outcome, the page only needs to know that this is over.
addEventListener("message", ({ data }) => make(data).then(() => postMessage("made"), (error) => postMessage(String(error))));
