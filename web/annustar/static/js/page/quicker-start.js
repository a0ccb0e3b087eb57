// While the table is idle, have a worker make the snapshot that later starts restore.

import { inRelease, inRuntime } from "../runtime/addresses.js";
import { findSnapshot, nameOf, thisBrowser } from "../runtime/snapshot.js";

const IDLE_MS = 3000;
const PATIENCE_MS = 180_000;
// A try is counted before it begins, so a device that hasn't the memory for it isn't brought down at every visit.
const MOST_TRIES = 3;
const STIRRINGS = ["pointerdown", "click", "keydown", "visibilitychange"];
const GAVE_WAY = "gave way";
let hasBegun = false;

function whenStirred(listener, signal) {
  for (const type of STIRRINGS) document.addEventListener(type, listener, { capture: true, signal });
}

function untilIdle() {
  return new Promise((done) => {
    const watch = new AbortController();
    let timer;
    const waitAfresh = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => done(watch.abort()), IDLE_MS);
    };
    whenStirred(waitAfresh, watch.signal);
    waitAfresh();
  });
}

// Two releases can share their Python, and the later one's cache lasts longer.
async function latestCacheWith(address) {
  for (const cacheName of (await caches.keys()).reverse()) {
    if (cacheName.startsWith("annustar:") && (await caches.match(address, { cacheName }))) return cacheName;
  }
}

// It gives way as soon as a finger comes down, since on two cores it would slow the tap.
async function runWorker(task) {
  const worker = new Worker(inRelease("snapshot-maker.js"), { type: "module" });
  const watch = new AbortController();
  worker.postMessage(task);
  const outcome = await new Promise((done) => {
    worker.onmessage = worker.onerror = ({ data }) => done(data ?? "failed");
    setTimeout(done, PATIENCE_MS, "no answer"); // Without one of its files, Pyodide waits for ever.
    whenStirred(() => done(GAVE_WAY), watch.signal);
  });
  worker.terminate();
  watch.abort();
  return outcome;
}

async function makeSnapshot() {
  const [archive, address, browser] = [inRelease("python.zip"), inRelease("snapshot.bin"), thisBrowser()];
  const cacheName = !(await findSnapshot(address)) && (await latestCacheWith(archive));
  if (!cacheName) return undefined;
  const [cache, note] = [await caches.open(cacheName), inRelease(`snapshot-tries?${nameOf(browser)}`)];
  const tries = Number((await (await cache.match(note))?.text()) ?? 0);
  if (tries >= MOST_TRIES) return undefined;
  await cache.put(note, new Response(tries + 1));
  const outcome = await runWorker({ browser, runtime: inRuntime(""), archive, cacheName, address });
  if (outcome === GAVE_WAY) await cache.put(note, new Response(tries));
  else performance.mark("annustar:snapshot", { detail: outcome });
  return outcome;
}

// The lock keeps two tabs from both making one.
async function makeWhenIdle() {
  do await untilIdle();
  while ((await navigator.locks.request("annustar:snapshot", makeSnapshot)) === GAVE_WAY);
}

export function prepareQuickerStart() {
  if (!hasBegun) makeWhenIdle().catch(() => {}); // It only shortens the start, so no failure is worth a word.
  hasBegun = true;
}
