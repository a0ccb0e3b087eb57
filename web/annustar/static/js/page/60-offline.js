// The service worker: whether the app is kept for offline use, and when a new release is taken up.

const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Merely asking throws where storage is blocked.
  }
})();

const offline = {
  state: !isSecureContext ? "insecure" : !workers ? "unavailable" : workers.controller ? "ready" : "preparing",
  updateReady: false,
  async applyUpdate() {
    const next = (await workers.getRegistration())?.waiting;
    if (!next) return location.reload();
    // The change can be slow to come, and a question may have opened by then.
    workers.addEventListener("controllerchange", () => shown.asking || location.reload(), { once: true });
    next.postMessage("take-over");
  },
};

// This tab may run an old release even with none waiting, if another tab has taken the new one up.
async function readOfflineState(registration) {
  const { active, installing, waiting: next } = registration;
  const page = active && (await fetch("index.html").then((reply) => reply.text()).catch(() => ""));
  offline.state = active?.state === "activated" ? "ready" : active || installing || next ? "preparing" : "failed";
  offline.updateReady = Boolean(active && next) || Boolean(page && !page.includes(root.dataset.assets));
  refresh();
}

async function keepOffline() {
  if (!workers) return;
  try {
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const read = () => readOfflineState(registration);
    const watch = () => [registration.installing, registration.waiting, registration.active].forEach((each) => each?.addEventListener("statechange", read));
    registration.addEventListener("updatefound", watch);
    watch();
    read();
    const check = () => document.hidden || registration.update().catch(() => {});
    check();
    document.addEventListener("visibilitychange", check);
  } catch {
    if (!workers.controller) offline.state = "failed";
    refresh();
  }
}

addEventListener("online", () => offline.state === "failed" && keepOffline());

const TAKE_OVER_MS = 3000;

// At a start, a release that has been waiting goes first, unless a question is open or a tap has been made.
// Python must hold back meanwhile: the old worker doesn't step down while it is serving files.
async function takeUpWaitingRelease() {
  const next = workers?.controller && !shown.asking && (await workers.getRegistration().catch(() => null))?.waiting;
  if (!next) return;
  const hasTakenOver = await new Promise((done) => {
    workers.addEventListener("controllerchange", () => done(true));
    setTimeout(done, TAKE_OVER_MS);
    next.postMessage("take-over");
  });
  if (hasTakenOver && !waiting.length) {
    location.reload();
    await new Promise(() => {});
  }
}
