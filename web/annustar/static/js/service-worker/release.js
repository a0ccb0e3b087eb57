// This worker's own release in the cache. Every file is checked against its digest, and fetched again if it fails.

import { digestOf } from "../runtime/digest.js";

// A host shares one origin among many projects, and perhaps among several copies of this one.
export const PREFIX = `annustar:${registration.scope}:`;
export const CACHE = PREFIX + RELEASE.name;
export const addressOf = (path) => new URL(path, registration.scope).href;
const DIGESTS = new Map(Object.entries(RELEASE.digests).map(([path, digest]) => [addressOf(path), digest]));
let mending;

export const isOurs = (address) => DIGESTS.has(address);

// A reply that is only to be checked needs no copy.
async function ifWhole(read, digest, toCheck = (reply) => reply.clone()) {
  try {
    const reply = await read();
    return reply?.ok && (await digestOf(await toCheck(reply).arrayBuffer())) === digest ? reply : undefined;
  } catch {
    return undefined; // There is no connection, or the disk can't give it.
  }
}

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

// Hosts rewrite and redirect HTML, so the pages come out of one JSON file. A `job` of many files fetches that once.
async function download(address, job, query, cache) {
  if (!address.endsWith(".html")) return fetch(address + query, { cache });
  const pages = await (job[cache] ??= fetch(addressOf(`pages.json${query}`), { cache }).then((reply) => reply.json()));
  return new Response(pages[address.slice(registration.scope.length)], { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// The last source gets past the browser's cache and the host's, either of which may hold the previous release.
async function obtain(address, job = {}) {
  const sources = [() => caches.match(address), () => download(address, job, "", "default"), () => download(address, job, `?${RELEASE.name}`, "reload")];
  for (const source of sources) {
    const reply = await ifWhole(source, DIGESTS.get(address));
    if (reply) return reply;
  }
  throw new Error(`${address} is missing, or belongs to another release.`);
}

const keep = async (address, reply) => (await caches.open(CACHE)).put(address, reply);

// A release is either all here, or not installed.
export async function install() {
  const job = {};
  const replies = await Promise.all([...DIGESTS.keys()].map(async (address) => [address, await obtain(address, job)]));
  await Promise.all(replies.map((each) => keep(...each)));
}

export async function wholeFile(address) {
  const cached = await ifWhole(() => kept(address), DIGESTS.get(address));
  if (cached) return cached;
  const fresh = await obtain(address);
  await keep(address, fresh.clone()).catch(() => {}); // A full disk needn't stop this visit.
  return fresh;
}

// One at a time, so as to take little from the page.
async function mendEach() {
  const job = {};
  let isWhole = true;
  for (const [address, digest] of DIGESTS) {
    if (await ifWhole(() => kept(address), digest, (reply) => reply)) continue;
    await obtain(address, job).then((reply) => keep(address, reply)).catch(() => (isWhole = false));
  }
  return isWhole;
}

// Gives whether the whole release is here now.
export const mend = () => (mending ??= mendEach().finally(() => (mending = undefined)));
