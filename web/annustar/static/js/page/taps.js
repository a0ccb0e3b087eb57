// Send taps to Python. Until it is live, they wait in order.

import { shown } from "./screen.js";
import { fail, sayWhileLoading } from "./status.js";

const TYPING_PAUSE_MS = 250;
const LONGEST_UNSENT_MS = 1500;
const waiting = [];
const inHand = [];
let deliver = null;
let typing = null;
let typingTimer;
let typingDue;

export const isConnected = () => deliver !== null;

// Typing is sent after a pause, and before anything else is, so that no redraw or closing can lose it.
// Steady typing is sent now and then too, in case of a crash.
export function sendAfterTyping(sendIt) {
  if (!typing) typingDue = performance.now() + LONGEST_UNSENT_MS;
  typing = sendIt;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(sendTyping, Math.min(TYPING_PAUSE_MS, typingDue - performance.now()));
}

export function sendTyping() {
  const sendIt = typing;
  typing = null;
  sendIt?.();
}

// A redraw can itself send one, as a field that it removes is left. That must wait until the redraw is whole.
function deliverInTurn(tap, file) {
  if (inHand.push([tap, file]) > 1) return;
  try {
    for (const each of inHand) deliver(...each);
  } catch (error) {
    fail("The app has stopped working. Your match is saved up to the tap before this one: reload to play on.", error);
  }
  inHand.length = 0;
}

// Only a tap with a `source`, the control that shows it as pending, waits for Python.
export function send(name, args = {}, source = null, file = undefined) {
  sendTyping();
  const tap = { do: name, args, seen: shown.moment };
  if (deliver) {
    deliverInTurn(tap, file);
  } else if (source) {
    waiting.push({ ...tap, queued: true });
    source.dataset.pending = Number(source.dataset.pending ?? 0) + 1;
    sayWhileLoading(`${waiting.length} ${waiting.length === 1 ? "tap is" : "taps are"} waiting for the app to start.`);
  }
}

export function connect(receiver, firstTap) {
  deliver = receiver;
  for (const source of document.querySelectorAll("[data-pending]")) delete source.dataset.pending;
  for (const tap of [firstTap, ...waiting.splice(0)]) deliver(tap);
}
