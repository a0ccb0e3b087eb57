// Runs in a page that outlives the tests. It holds the shipped Python, started once, and lends it to the tabs that it opens.
async ({ runtime, release, cacheName }) => {
  const [archive, address] = [`${release}python.zip`, `${release}snapshot.bin`];
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: archive });
  let snapshot;

  // Each start makes a new app from its tab's storage, as the page's own would.
  const startApp = pyodide.runPython(`
import sys, types
from pyodide import ffi
from annustar.app.main import start

def start_in(window):
    sys.modules["pyscript"] = types.SimpleNamespace(ffi=ffi, window=window)
    start()

start_in`);
  const [lent, tabs] = [[], []];

  async function makeSnapshot() {
    const { userAgent, platform, maxTouchPoints } = navigator;
    const maker = new Worker(`${release}snapshot-maker.js`, { type: "module" });
    maker.postMessage({ browser: { userAgent, platform, maxTouchPoints }, runtime, archive, cacheName, address });
    const { data } = await new Promise((done) => (maker.onmessage = maker.onerror = done));
    maker.terminate();
    if (data !== "made") throw new Error(`No snapshot: ${data}`);
    const reply = await caches.match(address);
    return { body: new Blob([await reply.arrayBuffer()]), headers: reply.headers };
  }

  window.keeper = {
    // With nothing before the app in a tab's history, Chromium's Back goes astray once a frame has loaded.
    openTab: () => void tabs.push(window.open(URL.createObjectURL(new Blob([], { type: "text/html" })))),

    // A tab lives on for a moment after it is closed, and would save its match again when storage is wiped.
    areTabsGone: () => tabs.every((tab) => tab.closed),

    // With its tabs gone, a waiting worker takes over. One that a test has left stuck isn't waited for long.
    async letWorkersSettle() {
      const isBusy = ({ installing, waiting, active }) => installing || waiting || active?.state === "activating";
      const until = performance.now() + 5000;
      while (performance.now() < until && (await navigator.serviceWorker.getRegistrations()).some(isBusy)) {
        await new Promise((done) => setTimeout(done, 20));
      }
    },

    lendPython(tab) {
      const { goLive } = tab.annustar;
      tab.annustar.goLive = (python) => (lent.push(python, tab.annustar.shownTables), goLive(python));
      startApp(tab);
    },

    async putSnapshot() {
      const { body, headers } = (snapshot ??= await makeSnapshot());
      await (await caches.open(cacheName)).put(address, new Response(body, { headers }));
    },

    // A process keeps a copy of localStorage, which the browser's own clearing can miss. Gives what else is left.
    async tidy() {
      for (const proxy of lent.splice(0)) proxy.destroy();
      tabs.length = 0;
      localStorage.clear();
      return (await Promise.all([indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations()])).flat();
    },
  };
}
