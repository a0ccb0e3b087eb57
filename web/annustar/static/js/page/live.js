// Once Python is live: give it each tap, and carry out its answer.

import { listenToBigScreen, showOnBigScreen } from "./big-screen.js";
import { withDarkScreenAdvice } from "./dark-screen.js";
import { device } from "./device.js";
import { showPanel } from "./dialogs.js";
import { root } from "./dom.js";
import { handOver } from "./files.js";
import { refillForms } from "./kept-forms.js";
import { keepScreenSoon } from "./kept-screen.js";
import { drawCode, keepLink, listenForLinks } from "./links.js";
import { putMessageAway, showMessage } from "./message.js";
import { fitToOnePage } from "./paper.js";
import { askToPersist } from "./persistence.js";
import { refresh } from "./refresh.js";
import { paint } from "./screen.js";
import { resumeSeats, tellSeats } from "./seats.js";
import { soundReveal } from "./sound.js";
import { keepingFocus } from "./stillness.js";
import { connect } from "./taps.js";
import { askForTheRest } from "./unfinished.js";
import { keepAwake } from "./wake-lock.js";

function carryOut(update, tap) {
  const isPlaying = ["board", "night", "scene"].includes(update.screen);
  putMessageAway();
  keepingFocus(() => {
    paint(update);
    showPanel(update.panel, update.depth);
  });
  soundReveal(update.screen);
  refillForms(tap.do === "refresh");
  drawCode();
  keepLink(update.link);
  if (update.big_screen) showOnBigScreen(update.big_screen);
  if (update.regions.paper) fitToOnePage();
  showMessage(update.message);
  if (update.download) handOver(update.download);
  askToPersist(() => device().isSafari && refresh());
  keepAwake(isPlaying);
  keepScreenSoon();
  askForTheRest(update);
  tellSeats(update);
  if (update.print) print();
}

export function goLive(python) {
  const keptLink = history.state?.link;
  connect((tap, file) => carryOut(withDarkScreenAdvice(JSON.parse(python(JSON.stringify(tap), file))), tap), { do: "begin", args: device() });
  listenForLinks(keptLink);
  listenToBigScreen();
  resumeSeats();
  root.dataset.live = "";
  performance.mark("annustar:live");
}
