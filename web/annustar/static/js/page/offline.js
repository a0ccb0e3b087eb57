// Register the service worker, and follow whether the app is kept for offline use and a new release is ready.

import { reviewReleases, workers } from "./releases.js";

export let offline = Object.freeze({
  state: !isSecureContext ? "insecure" : !workers ? "unavailable" : workers.controller ? "ready" : "preparing",
  updateReady: false,
});

async function readState(registration) {
  const updateReady = await reviewReleases(registration);
  const { active, installing, waiting } = registration;
  const state = active?.state === "activated" ? "ready" : active || installing || waiting ? "preparing" : "failed";
  offline = Object.freeze({ state, updateReady });
}

async function register(onChange) {
  try {
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const read = () => readState(registration).then(onChange);
    const watch = () => [registration.installing, registration.waiting, registration.active].forEach((each) => each?.addEventListener("statechange", read));
    registration.addEventListener("updatefound", watch);
    watch();
    read();
    const check = () => document.hidden || registration.update().catch(() => {});
    check();
    document.addEventListener("visibilitychange", check);
  } catch {
    if (!workers.controller) offline = Object.freeze({ ...offline, state: "failed" });
    onChange();
  }
}

export function keepOffline(onChange) {
  if (!workers) return;
  register(onChange);
  addEventListener("online", () => offline.state === "failed" && register(onChange));
}
