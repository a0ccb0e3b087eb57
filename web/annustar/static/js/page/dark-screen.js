// Where the screen can't be kept awake, say what to set: once on a device, as a message on the board.

import { isIos } from "./device.js";
import { element } from "./dom.js";
import { refresh } from "./refresh.js";
import { store, storedText } from "./store.js";

const SHOWN_MS = 15_000;
// On the home screen before iOS 18.4, a lock is granted and does nothing. Not every user agent there has a version,
// but `Iterator` came with the same release.
const [, major, minor] = /(?:Version\/|OS )(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
const isBefore18_4 = major ? major * 100 + Number(minor) < 1804 : !window.Iterator;
let mayGoDark = !navigator.wakeLock || (isIos && navigator.standalone && isBefore18_4);
let stage = "unsaid";

export function noteRefusedWakeLock() {
  if (mayGoDark) return;
  mayGoDark = true;
  refresh();
}

function begin() {
  stage = "saying";
  store.write("annustar:dark-screen", "said");
  setTimeout(() => {
    stage = "said";
    refresh();
  }, SHOWN_MS);
}

// It outlasts taps, since it won't come again, but gives way to Python's own messages.
export function withDarkScreenAdvice(update) {
  if (!mayGoDark || update.message) return update;
  const hasRoom = update.screen === "board" && !update.panel && !document.hidden;
  if (hasRoom && stage === "unsaid" && !storedText("dark-screen")) begin();
  const toast = hasRoom && stage === "saying" ? element(isIos ? "dark-screen-ios" : "dark-screen").innerHTML : "";
  return { ...update, regions: { ...update.regions, toast }, message: toast ? -1 : 0 };
}
