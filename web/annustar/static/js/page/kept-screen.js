// A copy of the screen, to show at once on the next visit.

import { element, root } from "./dom.js";
import { shownRegions } from "./regions.js";
import { paint, shown } from "./screen.js";
import { store, storedText, tabStore } from "./store.js";
import { keepAwake } from "./wake-lock.js";

const SCREEN_KEY = "annustar:screen";
const PASSING_REGIONS = ["panel-body", "notices", "toast", "welcome", "end"];
let keepTimer;

function keepScreen() {
  clearTimeout(keepTimer);
  if (!("live" in root.dataset)) return;
  if (!shown.proof || shown.trouble || shown.screen === "end") return void store.erase(SCREEN_KEY);
  const onShow = `#top, [data-screen=scene] :is(#bar, #backdrop), #${shown.screen}`;
  const regions = shownRegions().filter(([id]) => !PASSING_REGIONS.includes(id) && element(id).closest(onShow));
  const { screen, night, layout, moment, asking, proof } = shown;
  const kept = { assets: root.dataset.assets, screen, night, layout, moment, asking, proof, regions: Object.fromEntries(regions) };
  if (store.write(SCREEN_KEY, JSON.stringify(kept))) store.erase(SCREEN_KEY);
}

export function keepScreenSoon() {
  clearTimeout(keepTimer);
  keepTimer = setTimeout(keepScreen, 250);
}

export function keepScreenOnLeaving() {
  addEventListener("pagehide", keepScreen);
  document.addEventListener("visibilitychange", () => document.hidden && keepScreen());
}

// The copy counts only while this release made it, it shows this tab's match, and the save that it shows is still the latest.
function paintKeptScreen() {
  try {
    const { assets, ...kept } = JSON.parse(storedText("screen"));
    const holds = ([key, start]) => String(store.read(key)).startsWith(start);
    const isOfThisTab = ["", kept.moment[0]].includes(storedText("current", tabStore));
    if (assets !== root.dataset.assets || !isOfThisTab || !Object.entries(kept.proof).every(holds)) return false;
    paint(kept);
    keepAwake(true);
    return true;
  } catch {
    return false;
  }
}

export function paintFirstScreen() {
  const hasMatch = !["", "none"].includes(storedText("current", tabStore) || storedText("current"));
  if (!paintKeptScreen()) root.dataset.screen = hasMatch ? "opening" : "setup";
}
