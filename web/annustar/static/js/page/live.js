// Once Python is live: give it each tap, and carry out its answer.

import { device } from "./device.js";
import { showPanel } from "./dialogs.js";
import { root } from "./dom.js";
import { handOver } from "./files.js";
import { refillForms } from "./kept-forms.js";
import { keepScreenSoon } from "./kept-screen.js";
import { putMessageAway, showMessage } from "./message.js";
import { paint } from "./screen.js";
import { keepingFocus } from "./stillness.js";
import { askToPersist } from "./store.js";
import { connect } from "./taps.js";
import { keepAwake } from "./wake-lock.js";

function carryOut(update) {
  const isPlaying = update.screen === "board" || update.screen === "scene";
  putMessageAway();
  keepingFocus(() => {
    paint(update);
    showPanel(update.panel, update.depth);
  });
  refillForms();
  showMessage(update.message);
  if (update.download) handOver(update.download);
  if (isPlaying) askToPersist();
  keepAwake(isPlaying);
  keepScreenSoon();
}

export function goLive(python) {
  connect((tap, file) => carryOut(JSON.parse(python(JSON.stringify(tap), file))), { do: "begin", args: device() });
  root.dataset.live = "";
  performance.mark("annustar:live");
}
