// What is slow to work out comes a piece at a time, between taps: the page asks again while a screen is marked so.

import { send } from "./taps.js";

const PAUSE_MS = 30;
let timer;

export function askForTheRest(update) {
  if (update.screen !== "end" && update.panel !== "matches") return;
  clearTimeout(timer);
  if (document.querySelector("[data-unfinished]")) timer = setTimeout(send, PAUSE_MS, "refresh");
}
