// Keep the screen from going dark.

let wakeLock = null;

export function keepAwake(isWanted) {
  if (isWanted && !wakeLock && !document.hidden) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
  } else if (!isWanted && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

// The browser lets go of it whenever the page is hidden.
export function noticeLostWakeLock() {
  document.addEventListener("visibilitychange", () => (wakeLock = null));
}
