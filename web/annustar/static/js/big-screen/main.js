// The big screen shows what the app sends it. It has no Python and touches no storage, so it can change nothing.

import { ANYONE_WATCHING, NOT_WATCHING, WATCHING, channel } from "../page/channel.js";
import { element, root } from "../page/dom.js";
import { fitBigScreen } from "../page/fitting.js";
import { keepAwake, regainLostWakeLock } from "../page/wake-lock.js";

const CHECK_MS = 2000;
const MOST_UNANSWERED = 2;
const view = element("big-screen");
let followed = null;
let unanswered = 0;
let shownHtml = "";

function follow(tab) {
  followed = tab;
  unanswered = 0;
  element("not-following").hidden = Boolean(tab);
  keepAwake(Boolean(tab));
}

function lookForAnother() {
  follow(null);
  channel.postMessage(WATCHING);
}

// A tab that crashes or is killed says no goodbye.
function checkOnTab() {
  if (followed && ++unanswered <= MOST_UNANSWERED) channel.postMessage({ isThere: followed });
  else lookForAnother();
}

// Of several tabs, it follows the one that was tapped last.
function hear({ data }) {
  if (data === ANYONE_WATCHING) return channel.postMessage(WATCHING);
  if (data.gone === followed) lookForAnother();
  if (data.tab === followed) unanswered = 0;
  if (!data.html || (followed && followed !== data.tab && !data.isTapped)) return;
  follow(data.tab);
  if (data.theme) root.dataset.theme = data.theme;
  else delete root.dataset.theme;
  if (data.html === shownHtml) return;
  view.innerHTML = shownHtml = data.html;
  fitBigScreen();
}

regainLostWakeLock();
channel.addEventListener("message", hear);
setInterval(checkOnTab, CHECK_MS);
addEventListener("resize", fitBigScreen);
document.fonts.addEventListener("loadingdone", fitBigScreen);
addEventListener("pageshow", () => channel.postMessage(WATCHING));
addEventListener("pagehide", () => channel.postMessage(NOT_WATCHING));
