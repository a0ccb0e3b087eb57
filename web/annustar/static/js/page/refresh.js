// Have Python look again when something has changed without a tap: the device, another tab, or storage.

import { device } from "./device.js";
import { shown } from "./screen.js";
import { send } from "./taps.js";

const RETRY_MS = 3000;
const LAST_WRITE_MS = 60;
let refreshTimer;

export const refresh = () => send("refresh", device());

function followOtherTab({ key }) {
  if (key !== null && !/^annustar:(match:|tables|removed)/.test(key)) return;
  // A save is several writes; the pause lets the last of them arrive.
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refresh, LAST_WRITE_MS);
}

const saveAgain = () => shown.trouble && refresh();

export function refreshWhenNeeded() {
  // A hidden page's timers stop, and it may be closed without a word.
  document.addEventListener("visibilitychange", () => (document.hidden ? saveAgain() : refresh()));
  addEventListener("pagehide", saveAgain);
  addEventListener("storage", followOtherTab);
  setInterval(saveAgain, RETRY_MS);
}
