// The two dialogs: a panel, and the rules, which can open over it.

import { listenToBack, noteOpen } from "./back-button.js";
import { element } from "./dom.js";
import { controlAt, freshSpot, isAtLastSpot, isSettled } from "./slips.js";
import { send } from "./taps.js";

const CLEARANCE_PX = 28;
const LEAST_WIDTH_PX = 440;
const MEASURES = ["left", "width", "above", "below"];
const panel = element("panel");
const rules = element("rules");
let openPanel = null;
let openPage;
let panelDepth = 0;
let openingSpot = null;
let placedAtWidth;

const countOpen = () => noteOpen(panelDepth + Number(rules.open));

function moveBack() {
  for (const name of MEASURES) panel.style.removeProperty(`--${name}`);
}

// Beside the finger if there is room, since above or below it the panel loses height.
function placeClearOf({ x, y }) {
  const room = Math.max(x, innerWidth - x) - CLEARANCE_PX;
  const hasColumns = panel.querySelector(".wide, .party-sheets");
  if (room < (hasColumns ? panel.offsetWidth : LEAST_WIDTH_PX)) {
    return y < innerHeight / 2 ? { above: y + CLEARANCE_PX } : { below: innerHeight - y + CLEARANCE_PX };
  }
  const across = Math.min(panel.offsetWidth, room - 4);
  return { width: across, left: x > innerWidth / 2 ? x - CLEARANCE_PX - across : x + CLEARANCE_PX };
}

// A panel opens with none of its controls under the finger that opened it.
function moveClearOf(spot) {
  if (!controlAt(spot)) return;
  placedAtWidth = innerWidth;
  for (const [name, pixels] of Object.entries(placeClearOf(spot))) panel.style.setProperty(`--${name}`, `${pixels}px`);
}

export function showPanel(name, depth) {
  const page = panel.querySelector("[data-page]")?.dataset.page;
  if (page !== openPage) panel.scrollTop = 0;
  openPage = page;
  panelDepth = depth;
  countOpen();
  panel.querySelector("[data-wanted]")?.scrollIntoView({ block: "nearest" });
  if (name === openPanel && panel.open === Boolean(name)) return;
  openingSpot = openPanel ? null : freshSpot();
  openPanel = name;
  moveBack();
  // A modal dialog hides the rest of the page from eyes and screen readers, so the messages move in with it.
  if (name) {
    panel.dataset.name = name;
    panel.prepend(element("messages"));
    if (!panel.open) panel.showModal();
    panel.scrollTop = 0;
    (panel.querySelector("[data-lead]") ?? element("panel-title")).focus();
    if (openingSpot) moveClearOf(openingSpot);
  } else {
    element("top").before(element("messages"));
    panel.close();
  }
}

// The way back is on the rule pages, so an error page in their place would be a dead end.
function checkRulePage({ target: frame }) {
  if (frame.contentDocument?.getElementById("go-back")) return;
  rules.replaceChildren(element("rules-lost").content.cloneNode(true));
  rules.querySelector("button").focus();
}

export function openRules(address) {
  rules.replaceChildren(Object.assign(document.createElement("iframe"), { src: address, title: "Rules", onload: checkRulePage }));
  if (!rules.open) rules.showModal();
  countOpen();
  rules.firstChild.focus();
}

export function closeRules() {
  rules.close();
  rules.replaceChildren();
  countOpen();
}

// A form that saves itself does so as its field is left, and that must come first.
function closePanel() {
  document.activeElement.blur();
  send("close");
}

function closeIfBeside(event) {
  const box = panel.getBoundingClientRect();
  const isOutside = event.clientX < box.left || event.clientX > box.right || event.clientY < box.top || event.clientY > box.bottom;
  const isSecondTap = !isSettled(event) || (freshSpot() === openingSpot && openingSpot && isAtLastSpot(event));
  if (event.target === panel && isOutside && !isSecondTap) panel.addEventListener("click", () => send("close"), { once: true });
}

export function listenToDialogs() {
  rules.addEventListener("close", () => rules.open || closeRules());
  panel.addEventListener("close", () => openPanel && !panel.open && send("close"));
  panel.addEventListener("pointerdown", closeIfBeside);
  listenToBack(() => (rules.open ? closeRules() : closePanel()));
  // A keyboard that comes up changes only the height.
  addEventListener("resize", () => placedAtWidth === innerWidth || moveBack());
  addEventListener("message", (event) => {
    if (event.source === rules.firstChild?.contentWindow && event.data === "annustar:close-rules") closeRules();
  });
}
