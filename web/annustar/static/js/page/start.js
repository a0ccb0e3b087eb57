// Show the first screen, start PyScript, and say why if it can't.

import { inRelease, inRuntime } from "../runtime/addresses.js";
import { standInForIndexedDb, withoutWatchingThePage } from "../runtime/patches.js";
import { hasLinkInAddress } from "./back-button.js";
import { root } from "./dom.js";
import { startJournal, takeUpJournal } from "./journal.js";
import { recallForms } from "./kept-forms.js";
import { paintFirstScreen } from "./kept-screen.js";
import { keepOffline } from "./offline.js";
import { patiently } from "./patience.js";
import { applyPreferences } from "./preferences.js";
import { refresh } from "./refresh.js";
import { ask, isPageOutdated, takeUpWaitingRelease, workers } from "./releases.js";
import { clearSetUp, recallSetUp } from "./set-up.js";
import { clearStatus, fail, sayWhileLoading } from "./status.js";
import { isConnected } from "./taps.js";

const SLOW_START_MS = 20_000;
const SLOW_JOURNAL_MS = 8000;
let interpreter;
let restoreIndexedDb;

async function causeOf(error) {
  if (workers?.controller && (await patiently(ask(workers.controller, "mend"))) === false) {
    return "one of its files on this device is damaged or missing. Connect, then try again, and it mends itself.";
  }
  return error instanceof SyntaxError || error instanceof WebAssembly.CompileError
    ? "this browser is too old, or a file is damaged. Update the browser, or try another."
    : "one of its files didn't load. Check the connection, then try again.";
}

async function cannotStart(error) {
  if (isConnected()) return;
  if (await interpreter?.dropRestoredSnapshot()) return location.reload();
  if (workers?.controller && (await patiently(isPageOutdated()))) return location.reload();
  const cause = await causeOf(error);
  if (!isConnected()) fail(`Annustar can't start: ${cause} Saved matches aren't touched.`, error);
}

async function explainSlowStart() {
  if (isConnected()) return;
  if (await interpreter?.dropRestoredSnapshot()) location.reload();
  else sayWhileLoading("Still loading. A first visit fetches about 6 MB. If nothing moves, reload.");
}

async function loadInterpreter() {
  interpreter = await import(inRelease("interpreter.js"));
  await interpreter.failure;
}

// A hidden tab draws nothing, and needn't wait.
const whenDrawn = () => new Promise((done) => (document.hidden ? done() : requestAnimationFrame(() => setTimeout(done))));

function showWhatIsStored() {
  applyPreferences();
  recallForms();
  paintFirstScreen();
  // A match's first frame needn't wait for a form that it hides.
  if (root.dataset.screen === "setup") recallSetUp();
  else whenDrawn().then(recallSetUp);
  if (hasLinkInAddress()) sayWhileLoading("Opening the link…");
  else if (root.dataset.screen === "opening") sayWhileLoading("Opening your match…");
}

async function recoverFromCrash() {
  if (!(await takeUpJournal())) return;
  if (isConnected()) return refresh();
  clearSetUp();
  showWhatIsStored();
}

// Unstyled, the rest of the page would push the message out of sight.
function explainMissingStyles() {
  for (const part of document.querySelectorAll("body > svg, #top, #loading, main, #bar")) part.style.display = "none";
  return cannotStart(new Error("page.css didn't load"));
}

async function startPython() {
  if (!getComputedStyle(root).getPropertyValue("--soft")) return explainMissingStyles();
  const recovered = recoverFromCrash(); // Before IndexedDB is stood in for.
  restoreIndexedDb = standInForIndexedDb();
  addEventListener("unhandledrejection", (event) => cannotStart(event.reason));
  setTimeout(explainSlowStart, SLOW_START_MS);
  // Python starts loading at once; PyScript finds the same module, and waits for it.
  loadInterpreter().catch(cannotStart);
  await patiently(recovered, SLOW_JOURNAL_MS);
  withoutWatchingThePage(() => import(inRuntime("core.js"))).catch(cannotStart);
}

export function start() {
  const drawn = whenDrawn().then(() => performance.mark("annustar:painted"));
  showWhatIsStored();
  if (location.protocol === "file:") {
    fail("Annustar can't start from a file on disk. Serve its folder instead: run “python3 build.py serve”, and open the address that it prints.", location.href);
  } else if (typeof WebAssembly !== "object" || !window.HTMLDialogElement || !CSS.supports("container-type: size")) {
    fail("Annustar can't start: this browser is too old, or has WebAssembly turned off. Update it, or try another.", "Missing features");
  } else {
    Promise.all([drawn, takeUpWaitingRelease()]).then(startPython);
  }
}

export function finishStart() {
  restoreIndexedDb();
  startJournal();
  clearStatus();
  keepOffline(refresh);
}
