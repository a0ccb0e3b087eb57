// Keep the screen from going dark.

let isWanted = false;
let request = null;

function follow() {
  if (isWanted && !request && !document.hidden && navigator.wakeLock) {
    const asked = (request = navigator.wakeLock.request("screen"));
    const forget = () => request === asked && (request = null);
    asked.then((lock) => (lock.onrelease = forget), forget);
  } else if (!isWanted && request) {
    request.then((lock) => lock.release()).catch(() => {});
    request = null;
  }
}

export function keepAwake(wanted) {
  isWanted = wanted;
  follow();
}

export function regainLostWakeLock() {
  // The browser lets go of it whenever the page is hidden.
  document.addEventListener("visibilitychange", () => {
    request = null;
    follow();
  });
  // WebKit grants a page's first one only during a tap, and a resumed match begins without any.
  for (const type of ["click", "keydown"]) document.addEventListener(type, follow, { capture: true });
}
