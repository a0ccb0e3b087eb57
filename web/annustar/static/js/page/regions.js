// Patch one region of the page, so that focus and scroll stay.

import { Idiomorph } from "idiomorph";
import { element, isTyping } from "./dom.js";

const markup = new Map();
const parser = document.createElement("template");
// Most of a region is as it was. Only fields need a closer look, since what they hold isn't in their markup.
const callbacks = { beforeNodeMorphed: (old, next) => !old.isEqualNode(next) || Boolean(old.closest?.("form") ?? old.querySelector?.("form")) };

export const shownRegions = () => [...markup];

export function morph(id, html, keepsTyping) {
  const region = element(id);
  if (markup.get(id) === html) return;
  markup.set(id, html);
  // A template parses in a fraction of the time of the document that Idiomorph would make.
  parser.innerHTML = html;
  const nodes = [...parser.content.childNodes];
  if (!html || !region.firstElementChild) region.replaceChildren(...nodes);
  else Idiomorph.morph(region, nodes, { morphStyle: "innerHTML", ignoreActiveValue: keepsTyping && isTyping(), callbacks });
  for (const time of region.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
}
