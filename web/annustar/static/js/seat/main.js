// A seat: it shows what the tablet sends, and sends back what is tapped. It has no Python and no rules.

import { listenToControls } from "../page/controls.js";
import { closeRules, listenToDialogs } from "../page/dialogs.js";
import { element, root } from "../page/dom.js";
import { fitBigScreen } from "../page/fitting.js";
import { connect } from "../page/taps.js";
import { regainLostWakeLock } from "../page/wake-lock.js";
import { openLine } from "./line.js";
import { closePanel, isLarge, paint, say, seen, showState, wordsFor } from "./screen.js";

const RETRY_MS = 2000;
const UNANSWERED_MS = 8000;
const link = location.hash;
let line;

function onSettled(message, left) {
  if (message) say(message);
  root.toggleAttribute("data-waiting", left > 0);
}

function deliver({ do: name, args }) {
  if (!name) return; // There is no first tap, as there is for Python.
  const refusal = line?.tap({ do: name, args, seen: seen() }) ?? "cut off";
  if (!refusal) root.dataset.waiting = "";
  if (refusal && name === "close") closePanel();
  else say(refusal && wordsFor(`tap ${refusal}`));
}

async function start() {
  const site = await fetch("seats.json", { cache: "no-store" }).then((reply) => reply.json()).catch(() => null);
  if (!site?.relay) {
    showState(site ? "no relay" : "cut off");
    return setTimeout(start, RETRY_MS);
  }
  try {
    line = openLine(site.relay, { onState: showState, onView: paint, onSettled, isLarge });
  } catch {
    return showState("bad link");
  }
  setTimeout(() => element("trouble").textContent === wordsFor("connecting") && showState("unanswered"), UNANSWERED_MS);
}

// The rule pages show the table's own book.
window.annustar = { shownTables: () => element("table-book").textContent };
// First, since the dialogs would take a new link in this tab for the browser's Back.
addEventListener("popstate", (event) => {
  if (location.hash === link) return;
  event.stopImmediatePropagation();
  location.reload();
});
listenToControls({ closeRules });
listenToDialogs();
regainLostWakeLock();
connect(deliver, {});
addEventListener("resize", fitBigScreen);
document.fonts.addEventListener("loadingdone", fitBigScreen);
root.dataset.screen = "lobby";
showState("connecting");
start();
