// The page's script: it listens, and starts.

import { openBridge } from "./bridge.js";
import { listenToControls } from "./controls.js";
import { noteRefusedWakeLock } from "./dark-screen.js";
import { listenToDialogs } from "./dialogs.js";
import { element } from "./dom.js";
import { listenForImports } from "./files.js";
import { keepForms } from "./kept-forms.js";
import { keepScreenOnLeaving } from "./kept-screen.js";
import { LOCAL_ACTIONS } from "./local-actions.js";
import { listenToMainBoardKeys } from "./main-board-keys.js";
import { listenForPrinting } from "./paper.js";
import { refreshWhenNeeded } from "./refresh.js";
import { warnBeforeLosingMatch } from "./screen.js";
import { keepSetUp } from "./set-up.js";
import { listenToShortcuts } from "./shortcuts.js";
import { start } from "./start.js";
import { regainLostWakeLock } from "./wake-lock.js";

openBridge();
listenToControls(LOCAL_ACTIONS);
listenToDialogs();
listenForImports();
listenForPrinting();
listenToShortcuts();
listenToMainBoardKeys();
keepForms();
keepSetUp();
keepScreenOnLeaving();
warnBeforeLosingMatch();
regainLostWakeLock(noteRefusedWakeLock);
refreshWhenNeeded();

element("no-script").remove();
start();
