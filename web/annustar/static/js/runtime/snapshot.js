// The memory snapshot in the cache. Only the service worker fetches it, so a first visit never waits for it.

import { inRelease } from "./addresses.js";

const SNAPSHOT = inRelease("snapshot.bin");

// It is stored as its size, then its runs of non-empty memory, each after its offset and length.
export async function keptSnapshot() {
  const packed = await (await caches.match(SNAPSHOT)).arrayBuffer();
  const numbers = new DataView(packed);
  const snapshot = new Uint8Array(numbers.getUint32(0));
  for (let at = 4; at < packed.byteLength; at += 8 + numbers.getUint32(at + 4)) {
    snapshot.set(new Uint8Array(packed, at + 8, numbers.getUint32(at + 4)), numbers.getUint32(at));
  }
  return snapshot;
}

export async function dropSnapshot() {
  const names = (await caches.keys()).filter((name) => name.startsWith("annustar"));
  const dropped = await Promise.all(names.map(async (name) => (await caches.open(name)).delete(SNAPSHOT)));
  return dropped.includes(true);
}
