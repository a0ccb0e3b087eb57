// Put what the tablet sent on the phone's screen, and say how the line is.

import { showPanel } from "../page/dialogs.js";
import { element, root } from "../page/dom.js";
import { fitBigScreen } from "../page/fitting.js";
import { timeToRead } from "../page/message.js";
import { morph } from "../page/regions.js";
import { keepingFocus } from "../page/stillness.js";
import { keepAwake } from "../page/wake-lock.js";
import { cleaned } from "./cleaning.js";

const BUZZ_MS = [120, 80, 120];
const NOTICING_MS = 1500;
const REGIONS = [...document.querySelectorAll("[data-region]")].map((region) => region.id);
const oneOf = (value, ...allowed) => (allowed.includes(value) ? value : allowed[0]);
let facts = {};
let messageTimer;
let saidAt = 0;

export const seen = () => facts.seen;
export const isLarge = () => Math.min(innerWidth, innerHeight) >= 500 && Math.max(innerWidth, innerHeight) >= 900;

function buzz() {
  // A browser complains of one before the page has been touched.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(BUZZ_MS);
}

function set(name, value) {
  if (root.dataset[name] !== value) root.dataset[name] = value;
}

export function closePanel() {
  showPanel(null, 0);
}

export function paint(view) {
  const before = facts;
  facts = Object(view.facts);
  const isNewQuestion = facts.screen !== "board" && String(facts.seen) !== String(before.seen);
  if (isNewQuestion) element("answer-form")?.reset();
  keepingFocus(() => {
    for (const id of REGIONS) morph(id, String(view.regions?.[id] ?? ""), id === "panel-body" || !isNewQuestion, cleaned);
    set("screen", oneOf(facts.screen, "lobby", "board", "night", "scene", "big"));
    set("theme", oneOf(facts.theme, "dark", "light", "contrast"));
    root.toggleAttribute("data-night", Boolean(facts.night));
    element("scene").className = oneOf(facts.layout, "stage", "table");
    const isOpen = Boolean(facts.panel && element("panel-title"));
    showPanel(isOpen ? String(facts.panel) : null, Number(isOpen));
  });
  if (isNewQuestion || facts.screen !== before.screen) element("frame").scrollTop = 0;
  if (facts.screen === "big") fitBigScreen();
  keepAwake(facts.screen === "big");
  if (facts.is_due && !before.is_due) buzz();
}

// The next tap puts a message away, once there has been time to notice it.
export function say(text) {
  if (!text && performance.now() - saidAt < NOTICING_MS) return;
  if (text) saidAt = performance.now();
  clearTimeout(messageTimer);
  element("toast").textContent = text;
  if (text) messageTimer = setTimeout(say, timeToRead(text), "");
}

// The page has the words for each case.
export const wordsFor = (name) => [...element("words").content.children].find((each) => each.dataset.for === name)?.textContent ?? "";

export function showState(state) {
  const isLive = state === "live";
  root.toggleAttribute("data-live", isLive);
  element("trouble").textContent = isLive ? "" : wordsFor(state) || wordsFor("cut off");
  if (state === "ended") paint({});
}
