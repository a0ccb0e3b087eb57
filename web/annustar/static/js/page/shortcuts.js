// Shortcuts: a key taps the visible element that names it in `data-key`. Digits add up to a die's face.

import { isVisible, root } from "./dom.js";

const NEXT_DIGIT_MS = 700;
let digits = "";
let digitTimer;

const keyed = (selector) => [...document.querySelectorAll(selector)].find(isVisible);

function tapDigits() {
  clearTimeout(digitTimer);
  keyed(`[data-key="${digits}"]`)?.click();
  digits = "";
}

function onKey(event) {
  // A key held down must not run through one question after another.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const isBusy = event.target.matches("input, select, textarea") || document.querySelector("dialog[open]");
  if (isBusy || event.repeat || event.ctrlKey || event.metaKey || event.altKey || "noShortcuts" in root.dataset) return;
  if (/^\d$/.test(event.key)) {
    digits += event.key;
    clearTimeout(digitTimer);
    if (keyed(`[data-key="${digits}0"]`)) digitTimer = setTimeout(tapDigits, NEXT_DIGIT_MS);
    else tapDigits();
  } else if (digits) {
    event.preventDefault();
    tapDigits();
  } else {
    keyed(`[data-key="${CSS.escape(event.key.length > 1 ? event.key : event.key.toLowerCase())}"]`)?.click();
  }
}

export function listenToShortcuts() {
  document.addEventListener("keydown", onKey);
}
