// Printing. The screen itself is never printed. `#paper` is, so Python fills it first, also for the browser's own Print.

import { element, root } from "./dom.js";
import { shrinkToFit } from "./fitting.js";
import { send } from "./taps.js";

// Letter is the shorter page. Some browsers keep wider margins than ours.
const PAGE_HEIGHT_PX = (248 / 25.4) * 96;
const LEAST_SCALE = 0.6;

// What would be too small to read on one page gets more pages.
export function fitToOnePage() {
  const paper = element("paper");
  const sheet = paper.querySelector("[data-one-page]");
  if (!sheet) return;
  paper.toggleAttribute("data-measuring", true);
  if (!shrinkToFit(sheet, LEAST_SCALE, () => sheet.offsetHeight <= PAGE_HEIGHT_PX)) sheet.style.setProperty("--scale", 0.8);
  paper.toggleAttribute("data-measuring", false);
}

// A frame prints as one clipped box. So the rule page that is open is copied out, with its styles, where it can flow.
function copyOpenRules() {
  const page = element("rules").querySelector("iframe")?.contentDocument;
  root.toggleAttribute("data-printing-rules", Boolean(page));
  if (!page) return false;
  const holder = element("rules-on-paper");
  const shadow = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  // Only our own sheet: one that a host has added may be unreadable.
  const { cssRules = [] } = page.getElementById("styles")?.sheet ?? {};
  styles.replaceSync([...cssRules].map((rule) => rule.cssText).join(""));
  shadow.adoptedStyleSheets = [styles];
  shadow.replaceChildren(document.importNode(page.body, true));
  for (const details of shadow.querySelectorAll("details")) details.open = true;
  return true;
}

const beforePrint = () => copyOpenRules() || send("before_print");

export function listenForPrinting() {
  addEventListener("beforeprint", beforePrint);
  matchMedia("print").addEventListener("change", ({ matches }) => matches && beforePrint());
}
