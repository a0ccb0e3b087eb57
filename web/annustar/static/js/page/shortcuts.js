// Shortcuts: a key taps the visible element that names it in `data-key`, or one of the tools that only some screens show.
// Digits add up to a die's face.

import { isTyping, isVisible, root } from "./dom.js";
import { identityOf, isSameControl } from "./identity.js";

const NEXT_DIGIT_MS = 700;
const DOUBLE_PRESS_MS = 300;
let lastPress = null;
let digits = "";
let digitTimer;

const keyed = (selector) => [...document.querySelectorAll(selector)].find((each) => isVisible(each) || each.closest("#tools"));

function tapDigits() {
  clearTimeout(digitTimer);
  keyed(`[data-key~="${digits}"]`)?.click();
  digits = "";
}

// Two quick presses of one key never give two different commands.
function tapKeyed(event) {
  const key = event.key.length > 1 ? event.key : event.key.toLowerCase();
  const control = keyed(`[data-key="${CSS.escape(key)}"]`);
  const isQuick = lastPress?.key === key && event.timeStamp - lastPress.at < DOUBLE_PRESS_MS;
  if (!control || (isQuick && !isSameControl(control, lastPress.control))) return;
  lastPress = { key, at: event.timeStamp, control: identityOf(control) };
  control.click();
}

// In a text field these keys are the field's own, and under most panels the board can't be seen to change.
function undoOrRedo(event) {
  const key = event.key.toLowerCase();
  const isCovered = [...document.querySelectorAll("dialog[open]")].some((dialog) => !dialog.querySelector("[data-can-undo]"));
  if (!["z", "y"].includes(key) || event.altKey || isCovered || isTyping()) return;
  event.preventDefault();
  document.querySelector(key === "z" && !event.shiftKey ? "#history .undo" : "#history .redo")?.click();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey) return undoOrRedo(event);
  // A key held down must not run through one question after another.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const isBusy = event.target.matches("input, select, textarea") || document.querySelector("dialog[open]");
  if (isBusy || event.repeat || event.altKey || "noShortcuts" in root.dataset) return;
  if (/^\d$/.test(event.key)) {
    digits += event.key;
    clearTimeout(digitTimer);
    if (keyed(`[data-key~="${digits}0"]`)) digitTimer = setTimeout(tapDigits, NEXT_DIGIT_MS);
    else tapDigits();
  } else if (digits) {
    event.preventDefault();
    tapDigits();
  } else {
    tapKeyed(event);
  }
}

export function listenToShortcuts() {
  document.addEventListener("keydown", onKey);
}
