// Take up a new release: at a start, or at "Update now".

import { element, root } from "./dom.js";
import { patiently } from "./patience.js";
import { shown } from "./screen.js";

const CALLED_OFF_MS = 10_000;

export const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Merely asking throws where storage is blocked.
  }
})();

const waitingWorker = async () => (await workers.getRegistration().catch(() => null))?.waiting;

export function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}

// Done once a reload would bring that worker's release.
async function takeUp(worker) {
  if (await ask(worker, "take-up")) return;
  // Storage has no room for its note, so it must be in control first.
  worker.postMessage("take-over");
  await new Promise((done) => workers.addEventListener("controllerchange", done, { once: true }));
}

export async function isPageOutdated() {
  const page = await fetch("index.html").then((reply) => reply.text()).catch(() => "");
  return Boolean(page) && !page.includes(root.dataset.release);
}

// Whether there is a newer release than this page's, which another tab may have taken up already.
// If not, `ownWorker` is this page's own, where it still waits.
export async function reviewReleases({ active, waiting }) {
  if (!active) return { updateReady: false };
  const isTakenUp = waiting && (await patiently(ask(waiting, "is-taken-up")));
  if (await isPageOutdated()) return { updateReady: true };
  return isTakenUp ? { updateReady: false, ownWorker: waiting } : { updateReady: waiting?.state === "installed" };
}

function reload() {
  // The page lives on until the next one arrives, and would take taps that it can't keep.
  element("app").hidden = true;
  location.reload();
  // The browser's Stop button calls a reload off, and tells nobody.
  return new Promise((done) => setTimeout(done, CALLED_OFF_MS)).then(() => (element("app").hidden = false));
}

// `prepare` can take any time. If the players have gone on meanwhile, the release stays on offer instead.
async function reloadAfter(prepare) {
  const watch = new AbortController();
  let hasGoneOn = false;
  const notice = ({ target }) => (hasGoneOn ||= !target.closest("[data-local=update]"));
  for (const type of ["click", "input", "submit"]) document.addEventListener(type, notice, { capture: true, signal: watch.signal });
  const isWanted = await prepare().finally(() => watch.abort());
  if (isWanted && !hasGoneOn && !shown.asking && !shown.unsaved) await reload();
}

export function updateNow() {
  return reloadAfter(async () => {
    const next = await waitingWorker();
    if (next) await takeUp(next);
    return true;
  });
}

// Done when Python should start, which is soon even if the new worker never answers.
export async function takeUpWaitingRelease() {
  if (!workers?.controller || shown.asking) return;
  const takingUp = reloadAfter(async () => {
    const next = await waitingWorker();
    if (!next) return false;
    await takeUp(next);
    return isPageOutdated();
  });
  await patiently(takingUp);
}
