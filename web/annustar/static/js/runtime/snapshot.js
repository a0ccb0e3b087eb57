// The memory snapshot, which this device makes for itself and keeps beside its release. A worker uses this too.

import { digestOf } from "./digest.js";

const BLOCK = 4096;

// Pyodide chooses what to leave in memory by these, so a snapshot suits only the browser that made it.
export const thisBrowser = () => ({ userAgent: navigator.userAgent, platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints });
export const nameOf = (browser) => encodeURIComponent(Object.values(browser).join(" "));

export async function findSnapshot(address) {
  const reply = await caches.match(address);
  return reply?.headers.get("Made-By") === nameOf(thisBrowser()) ? reply : undefined;
}

// Half of the memory is empty, and reading that would cost as much as the rest. So it is stored as its size, then its
// runs of non-empty memory, each after its offset and length.
function packed(snapshot) {
  const isEmpty = (at) => snapshot.subarray(at, at + BLOCK).every((byte) => !byte);
  const pieces = [Uint32Array.of(snapshot.length)];
  for (let start = 0, end; start < snapshot.length; start = end + BLOCK) {
    for (end = start; !isEmpty(end); end += BLOCK);
    const run = snapshot.subarray(start, end);
    if (run.length) pieces.push(Uint32Array.of(start, run.length), run);
  }
  return new Blob(pieces).arrayBuffer();
}

function unpacked(runs) {
  const numbers = new Uint32Array(runs);
  const snapshot = new Uint8Array(numbers[0]);
  for (let at = 1; at < numbers.length; at += 2 + numbers[at + 1] / 4) {
    snapshot.set(new Uint8Array(runs, (at + 2) * 4, numbers[at + 1]), numbers[at]);
  }
  return snapshot;
}

// A damaged one might well start, and then play or save wrongly.
export async function keptSnapshot(address) {
  const reply = await findSnapshot(address);
  if (!reply) return undefined;
  const runs = await reply.arrayBuffer();
  if ((await digestOf(runs)) !== reply.headers.get("SHA-256")) throw new Error("The snapshot is damaged.");
  return unpacked(runs);
}

export async function keepSnapshot(cacheName, address, snapshot) {
  const runs = await packed(snapshot);
  const headers = { "Made-By": nameOf(thisBrowser()), "SHA-256": await digestOf(runs) };
  await dropSnapshot(address);
  await (await caches.open(cacheName)).put(address, new Response(runs, { headers }));
}

export async function dropSnapshot(address) {
  const names = (await caches.keys()).filter((name) => name.startsWith("annustar"));
  const dropped = await Promise.all(names.map(async (name) => (await caches.open(name)).delete(address)));
  return dropped.includes(true);
}
