// Keeps one whole release for offline use. A release is either all here, checked file by file, or not installed.

// The build puts `RELEASE` in front: its `name`, the SHA-256 `digests` of its files, and its `snapshot`'s path.

// A host shares one origin among many projects, and perhaps among several copies of this one.
const PREFIX = `annustar:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.name;
const HANDOVER = `annustar-handover:${registration.scope}`;
const address = (path) => new URL(path, registration.scope).href;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function isWhole(reply, digest) {
  if (!reply?.ok) return false;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.clone().arrayBuffer()));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}

// The last source gets past the browser's cache and the host's, either of which may hold the previous release.
async function obtain(path, digest) {
  const sources = [
    () => caches.match(address(path)),
    () => fetch(address(path)),
    () => fetch(`${address(path)}?${digest}`, { cache: "reload" }),
  ];
  for (const source of sources) {
    const reply = await source();
    // Some hosts redirect index.html, and a navigation can't be answered with a redirected reply.
    if (await isWhole(reply, digest)) return reply.redirected ? new Response(reply.body, reply) : reply;
  }
  throw new Error(`${path} is missing, or belongs to another release.`);
}

async function keepSnapshot(cache) {
  const packed = await fetch(address(RELEASE.snapshot));
  const unpacked = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).blob();
  await cache.put(address(RELEASE.snapshot), new Response(unpacked));
}

async function install() {
  const replies = await Promise.all(Object.entries(RELEASE.digests).map(async ([path, digest]) => [path, await obtain(path, digest)]));
  const cache = await caches.open(CACHE);
  await Promise.all(replies.map(([path, reply]) => cache.put(address(path), reply)));
  await keepSnapshot(cache).catch(() => {}); // It only shortens the start.
}

// A page can't wait for `skipWaiting`: in Chromium, a request that meets the old worker as it stops, if only for the
// tab's icon, starts it again for half a minute or more. So a waiting worker's release is taken up by a note with its
// cache's name, and the old worker serves from that cache until it goes.
async function takeUp() {
  await (await caches.open(HANDOVER)).put(address("taken-up"), new Response(CACHE));
}

async function takenUpCache() {
  const note = await caches.match(address("taken-up"), { cacheName: HANDOVER }).catch(() => null);
  return note?.text();
}

const currentCache = async () => (registration.waiting && (await takenUpCache())) || CACHE;

async function activate() {
  await caches.delete(HANDOVER);
  // Caches are listed oldest first. The one before ours stays, for a tab that is starting on that release just now.
  const names = await ourCaches();
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE) - 1, 0)).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  // Only a folder that is named after its content may be served from another release.
  const cacheName = /\/(release|runtime)-\w{12}\//.test(path) ? undefined : await currentCache();
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

// "take-up" and "is-taken-up" are both answered with whether this release is taken up.
async function hear({ data, ports: [port] }) {
  if (data === "take-over") return void skipWaiting(); // All that a page of release 1.0.0 sends.
  if (data === "take-up") await takeUp().catch(() => {});
  port?.postMessage((await takenUpCache()) === CACHE);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(hear(event)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  // Another project on this origin may have swept our cache away.
  if (event.request.mode === "navigate") event.waitUntil(caches.has(CACHE).then((has) => has || install().catch(() => {})));
});
