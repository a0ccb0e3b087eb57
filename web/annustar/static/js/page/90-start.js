// Start PyScript, show how far it is, and say why if it can't.

const SLOW_START_MS = 20_000;
const assets = new URL(root.dataset.assets, location.href);
const runtime = new URL(root.dataset.runtime, location.href);

function sayWhileLoading(text) {
  element("loading-text").textContent = text;
}

function fail(advice, error) {
  const notice = element("failure");
  if (!notice.hidden) return;
  notice.hidden = false;
  notice.querySelector("p").textContent = advice;
  notice.querySelector("[data-local=copy]").dataset.text = `${error?.stack ?? error}\n${root.dataset.assets}\n${navigator.userAgent}`;
  root.dataset.failed = "";
}

// A host may let the browser keep an index.html whose files are gone.
async function reloadAfresh() {
  await fetch(location.href, { cache: "reload" }).catch(() => {});
  location.reload();
}

annustar.progress = (share) => (element("loading").firstElementChild.value = share);

annustar.cannotStart = async (error) => {
  if (python) return;
  if (await annustar.dropSnapshot?.()) return location.reload();
  const isOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const cause = isOld
    ? "this browser is too old, or a file is damaged. Update the browser, or try another."
    : "one of its files didn't load. Check the connection, then try again.";
  fail(`Annustar can't start: ${cause} Saved matches aren't touched.`, error);
};

// PyScript opens an IndexedDB for packages, of which we have none. Where storage is blocked, that would stop the start.
function standInForIndexedDb() {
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

let restoreIndexedDb;

function afterStart() {
  restoreIndexedDb();
  element("failure").hidden = true;
  sayWhileLoading("");
  keepOffline();
}

function startPython() {
  restoreIndexedDb = standInForIndexedDb();
  addEventListener("unhandledrejection", (event) => annustar.cannotStart(event.reason));
  setTimeout(async () => {
    if (python) return;
    if (await annustar.dropSnapshot?.()) location.reload();
    else sayWhileLoading("Still loading. A first visit fetches about 6 MB. If nothing moves, reload.");
  }, SLOW_START_MS);
  // Python starts loading at once; PyScript finds the same module, and waits for it.
  import(new URL("interpreter.js", assets)).catch(annustar.cannotStart);
  import(new URL("core.js", runtime)).catch(annustar.cannotStart);
}

applyTheme(storedText("theme"));
root.toggleAttribute("data-no-shortcuts", storedText("shortcuts") === "off");
element("no-script").remove();
paintFirstScreen();
if (location.protocol === "file:") {
  fail("Annustar can't start from a file on disk. Serve its folder instead: run “python3 build.py serve”, and open the address that it prints.", location.href);
} else if (typeof WebAssembly !== "object" || !window.HTMLDialogElement || !CSS.supports("container-type: size")) {
  fail("Annustar can't start: this browser is too old, or has WebAssembly turned off. Update it, or try another.", "Missing features");
} else {
  if (root.dataset.screen === "opening") sayWhileLoading("Opening your match…");
  // The screen is drawn first. A hidden tab draws nothing, and needn't wait.
  const drawn = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  drawn.then(() => performance.mark("annustar:painted"));
  Promise.all([document.hidden || drawn, takeUpWaitingRelease()]).then(startPython);
}
