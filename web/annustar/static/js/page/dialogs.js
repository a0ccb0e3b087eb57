// The two dialogs: a panel, and the rules, which can open over it.

import { listenToBack, noteOpen } from "./back-button.js";
import { element } from "./dom.js";
import { controlAt, freshSpot, isAtLastSpot, isSettled } from "./slips.js";
import { send } from "./taps.js";

const CLEARANCE_PX = 28;
const SIDES = ["left", "above", "below"];
const panel = element("panel");
const rules = element("rules");
let openPanel = null;
let openPage;
let panelDepth = 0;
let openingSpot = null;
let width = innerWidth;

const countOpen = () => noteOpen(panelDepth + Number(rules.open));

function moveBack() {
  for (const side of SIDES) panel.style.removeProperty(`--${side}`);
}

// A panel opens with none of its controls under the finger that opened it.
function moveClearOf({ x, y }) {
  if (!controlAt({ x, y })) return;
  const left = x - CLEARANCE_PX - panel.offsetWidth;
  const [side, room] = left >= 0 ? ["left", left] : y < innerHeight / 2 ? ["above", y + CLEARANCE_PX] : ["below", innerHeight - y + CLEARANCE_PX];
  panel.style.setProperty(`--${side}`, `${room}px`);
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
    element("top").after(element("messages"));
    panel.close();
  }
}

export function openRules(address) {
  rules.replaceChildren(Object.assign(document.createElement("iframe"), { src: address, title: "Rules" }));
  if (!rules.open) rules.showModal();
  countOpen();
  rules.firstChild.focus();
}

function closeRules() {
  rules.close();
  rules.replaceChildren();
  countOpen();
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
  listenToBack(() => (rules.open ? closeRules() : send("close")));
  addEventListener("resize", () => {
    if (width !== innerWidth) moveBack(); // A keyboard that comes up changes only the height.
    width = innerWidth;
  });
  addEventListener("message", (event) => {
    if (event.source === rules.firstChild?.contentWindow && event.data === "annustar:close-rules") closeRules();
  });
}
