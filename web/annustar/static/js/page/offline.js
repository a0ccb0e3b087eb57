// Register the service worker, and follow whether the app is kept for offline use and a new release is ready.

import { prepareQuickerStart } from "./quicker-start.js";
import { ask, reviewReleases, workers } from "./releases.js";

export let offline = Object.freeze({
  state: !isSecureContext ? "insecure" : !workers ? "unavailable" : workers.controller ? "checking" : "preparing",
  updateReady: false,
});

let registration;
let onChange;

function note(news) {
  if (Object.entries(news).every(([name, value]) => offline[name] === value)) return;
  offline = Object.freeze({ ...offline, ...news });
  if (offline.state === "ready") prepareQuickerStart();
  onChange();
}

// It is ready only once its worker has looked at every file, and fetched again those that weren't whole.
async function readState() {
  const { updateReady, ownWorker } = await reviewReleases(registration);
  note({ updateReady });
  const { active, installing, waiting } = registration;
  if (active?.state !== "activated") return note({ state: active || installing || waiting ? "preparing" : "failed" });
  const isWhole = await ask(active, "mend");
  if (active === registration.active) note({ state: isWhole ? "ready" : "failed" });
  // Only now: a reload during the change of workers can hang, and a message would start the old one again.
  ownWorker?.postMessage("take-over");
}

function watchWorkers() {
  for (const worker of [registration.installing, registration.waiting, registration.active]) worker?.addEventListener("statechange", readState);
}

async function review() {
  if (document.hidden && registration) return;
  try {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
  } catch {
    registration = await workers.getRegistration().catch(() => undefined);
  }
  if (!registration) return note({ state: "failed" });
  registration.addEventListener("updatefound", watchWorkers);
  watchWorkers();
  readState();
  registration.update().catch(() => {});
}

export function keepOffline(listener) {
  if (!workers) return;
  onChange = listener;
  review();
  addEventListener("online", review);
  document.addEventListener("visibilitychange", review);
}
