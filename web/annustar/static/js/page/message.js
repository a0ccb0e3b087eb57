// A message takes the place of some text for a while, so that it covers no control and moves none.

import { element, isVisible } from "./dom.js";
import { send } from "./taps.js";

const LEAST_MS = 4000;
const MS_PER_LETTER = 45;
const toast = element("toast");
let shownNumber = 0;
let timer;

export const timeToRead = (text) => LEAST_MS + MS_PER_LETTER * text.length;

// Before a redraw, which knows nothing of it.
export function putMessageAway() {
  if (toast.parentElement?.id !== "messages") element("messages").append(toast);
}

export function showMessage(number) {
  if (number !== shownNumber) {
    clearTimeout(timer);
    if (number) timer = setTimeout(() => send("hush"), timeToRead(toast.textContent));
  }
  shownNumber = number;
  if (!number) return;
  const scope = element("panel").open ? element("panel") : document;
  [...scope.querySelectorAll("[data-says]")].find(isVisible)?.prepend(toast);
}
