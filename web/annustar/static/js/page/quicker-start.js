// While the table is idle, have a worker make the snapshot that later starts restore.

import { inRelease, inRuntime } from "../runtime/addresses.js";
import { findSnapshot, nameOf, thisBrowser } from "../runtime/snapshot.js";

const IDLE_MS = 3000;
const PATIENCE_MS = 180_000;
// A try is counted before it begins, so a device that hasn't the memory for it isn't brought down at every visit.
const MOST_TRIES = 3;
let hasBegun = false;

function untilIdle() {
  return new Promise((done) => {
    const watch = new AbortController();
    let timer;
    const waitAfresh = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => done(watch.abort()), IDLE_MS);
    };
    for (const type of ["pointerdown", "click", "keydown", "visibilitychange"]) {
      document.addEventListener(type, waitAfresh, { capture: true, signal: watch.signal });
    }
    waitAfresh();
  });
}

// Two releases can share their Python, and the later one's cache lasts longer.
async function latestCacheWith(address) {
  for (const cacheName of (await caches.keys()).reverse()) {
    if (cacheName.startsWith("annustar:") && (await caches.match(address, { cacheName }))) return cacheName;
  }
}

async function takeTry(cacheName) {
  const [cache, note] = [await caches.open(cacheName), inRelease(`snapshot-tries?${nameOf(thisBrowser())}`)];
  const tries = Number((await (await cache.match(note))?.text()) ?? 0);
  if (tries >= MOST_TRIES) return false;
  await cache.put(note, new Response(String(tries + 1)));
  return true;
}

async function makeSnapshot() {
  const [archive, address] = [inRelease("python.zip"), inRelease("snapshot.bin")];
  if (await findSnapshot(address)) return;
  const cacheName = await latestCacheWith(archive);
  if (!cacheName || !(await takeTry(cacheName))) return;
  const worker = new Worker(inRelease("snapshot-maker.js"), { type: "module" });
  worker.postMessage({ browser: thisBrowser(), runtime: inRuntime(""), archive, cacheName, address });
  // Without one of its files, Pyodide waits for ever.
  const outcome = await new Promise((done) => setTimeout((worker.onmessage = worker.onerror = done), PATIENCE_MS));
  worker.terminate();
  performance.mark("annustar:snapshot", { detail: outcome?.data ?? "no answer" });
}

// It only shortens the start, so no failure is worth a word. The lock keeps two tabs from both making one.
export function prepareQuickerStart() {
  if (hasBegun) return;
  hasBegun = true;
  untilIdle().then(() => navigator.locks.request("annustar:snapshot", makeSnapshot)).catch(() => {});
}
