// A worker that starts a Python of its own, loads the app into it, and keeps its memory for later starts.

import { keepSnapshot } from "./snapshot.js";

// Chromium lets a worker that is told to stop finish what it is doing, for up to two seconds.
const breathe = () => new Promise((done) => setTimeout(done));

async function make({ browser, runtime, archive, cacheName, address }) {
  // A worker's `navigator` has no `maxTouchPoints`. Pyodide would take an iPad for a Mac, and use what crashes iPads.
  for (const [name, value] of Object.entries(browser)) Object.defineProperty(navigator, name, { value });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: archive, _makeSnapshot: true });
  await breathe();
  const steps = pyodide.runPython("from annustar.preload import steps; steps()");
  while (!steps.next().done) await breathe();
  steps.destroy();
  pyodide.runPython("import gc; gc.collect(); gc.freeze()");
  await breathe();
  await keepSnapshot(cacheName, address, pyodide.makeMemorySnapshot());
}

// Whatever the outcome, the page only needs to know that this is over.
addEventListener("message", ({ data }) => make(data).then(() => postMessage("made"), (error) => postMessage(String(error))));
