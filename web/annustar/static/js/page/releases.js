// When a new release is taken up.

import { root } from "./dom.js";
import { shown } from "./screen.js";
import { hasWaitingTaps } from "./taps.js";

const TAKE_OVER_MS = 3000;

export const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Merely asking throws where storage is blocked.
  }
})();

// This tab may run an old release even with none waiting, if another tab has taken the new one up.
export async function hasNewRelease({ active, waiting }) {
  const page = active && (await fetch("index.html").then((reply) => reply.text()).catch(() => ""));
  return Boolean(active && waiting) || Boolean(page && !page.includes(root.dataset.assets));
}

export async function updateNow() {
  const next = (await workers.getRegistration())?.waiting;
  if (!next) return location.reload();
  // The change can be slow to come, and a question may have opened by then.
  workers.addEventListener("controllerchange", () => shown.asking || location.reload(), { once: true });
  next.postMessage("take-over");
}

// At a start, a release that has been waiting goes first, unless a question is open or a tap has been made.
// Python must hold back meanwhile: the old worker doesn't step down while it is serving files.
export async function takeUpWaitingRelease() {
  const next = workers?.controller && !shown.asking && (await workers.getRegistration().catch(() => null))?.waiting;
  if (!next) return;
  const hasTakenOver = await new Promise((done) => {
    workers.addEventListener("controllerchange", () => done(true));
    setTimeout(done, TAKE_OVER_MS);
    next.postMessage("take-over");
  });
  if (hasTakenOver && !hasWaitingTaps()) {
    location.reload();
    await new Promise(() => {});
  }
}
