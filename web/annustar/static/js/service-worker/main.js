// Serves one whole release for offline use, and hands over to the next.

// The build puts `RELEASE` in front: its `name`, and the SHA-256 `digests` of its files.

import { CACHE, PREFIX, addressOf, install, isOurs, mend, wholeFile } from "./release.js";

const HANDOVER = `annustar-handover:${registration.scope}`;
const NAMED_AFTER_CONTENT = /\/(release|runtime)-\w{12}\//;
const PAGE_IS_LOST = "This page of Annustar is damaged or missing on this device. Connect, then reload, and it mends itself. Saved matches aren't touched.";
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
// A file that the app needs couldn't be mended, perhaps since the host has only a later release by now.
let isPastMending = false;

// A page can't wait for `skipWaiting`: in Chromium, a request that meets the old worker as it stops, if only for the
// tab's icon, starts it again for half a minute or more. So a waiting worker's release is taken up by a note with its
// cache's name, and the old worker serves from that cache until it goes.
async function takeUp() {
  await (await caches.open(HANDOVER)).put(addressOf("taken-up"), new Response(CACHE));
}

async function takenUpCache() {
  const note = await caches.match(addressOf("taken-up"), { cacheName: HANDOVER }).catch(() => null);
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

async function stored(address) {
  // Only a folder that is named after its content may be served from another release.
  const isShared = NAMED_AFTER_CONTENT.test(address);
  const cacheName = isShared ? undefined : await currentCache();
  if (!isOurs(address) || (cacheName ?? CACHE) !== CACHE) return caches.match(address, { cacheName, ignoreVary: true });
  return wholeFile(address).catch(() => void (isPastMending ||= isShared));
}

async function hostsOwnPage(request) {
  const reply = await fetch(request, { cache: "no-cache" }).catch(() => undefined);
  return reply?.ok || reply?.type === "opaqueredirect" ? reply : undefined;
}

// Hosts drop ".html" from addresses, and players keep those.
const fileAt = (path) => (path.endsWith("/") ? `${path}index.html` : isOurs(`${path}.html`) ? `${path}.html` : path);

async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname;
  const address = fileAt(path);
  // With a slash too few or too many, a page's relative links would lead astray.
  const meant = path.endsWith("/") ? path.slice(0, -1) : `${path}/`;
  if (!isOurs(address) && isOurs(fileAt(meant))) return Response.redirect(meant + url.search + url.hash);
  const fromHost = isPastMending && address === addressOf("index.html") && (await hostsOwnPage(request));
  const reply = fromHost || (await stored(address));
  if (reply) return reply;
  if (request.mode !== "navigate" || !isOurs(address)) return fetch(request);
  return fetch(request).catch(() => new Response(PAGE_IS_LOST, { status: 503 }));
}

// "take-up" and "is-taken-up" are both answered with whether this release is taken up.
async function hear({ data, ports: [port] }) {
  if (data === "take-over") return void skipWaiting(); // All that a page of format 1 sends.
  if (data === "mend") return port.postMessage(await mend());
  if (data === "take-up") await takeUp().catch(() => {});
  port?.postMessage((await takenUpCache()) === CACHE);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(hear(event)));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
