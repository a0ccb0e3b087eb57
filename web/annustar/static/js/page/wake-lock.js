// Keep the screen from going dark.

let isWanted = false;
let request = null;
let onRefusal;

function follow(event) {
  if (isWanted && !request && !document.hidden && navigator.wakeLock) {
    const asked = (request = navigator.wakeLock.request("screen"));
    const forget = () => request === asked && (request = null);
    const isInTap = event?.isTrusted && navigator.userActivation?.isActive;
    asked.then((lock) => (lock.onrelease = forget), forget);
    if (isInTap) asked.catch(() => onRefusal?.());
  } else if (!isWanted && request) {
    request.then((lock) => lock.release()).catch(() => {});
    request = null;
  }
}

export function keepAwake(wanted) {
  isWanted = wanted;
  follow();
}

// `listener` hears of a refusal that a tap didn't cure.
export function regainLostWakeLock(listener) {
  onRefusal = listener;
  // The browser lets go of it whenever the page is hidden.
  document.addEventListener("visibilitychange", () => {
    request = null;
    follow();
  });
  // WebKit grants a page's first one only during a tap, and a resumed match begins without any.
  for (const type of ["click", "keydown"]) document.addEventListener(type, follow, { capture: true });
}
