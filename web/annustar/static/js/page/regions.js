// Patch one region of the page, so that focus and scroll stay.

import { Idiomorph } from "idiomorph";
import { element, isTyping, root } from "./dom.js";

const MOST_KEPT = 100;
const LARGEST_KEPT = 10_000;
const markup = new Map();
const recent = new Map();
// Most of a region is as it was. Only fields need a closer look, since what they hold isn't in their markup.
const callbacks = {
  beforeNodeMorphed(old, next) {
    if (old === document.activeElement && old.matches("input") && old.value === next.value) old.defaultValue = old.value;
    return !old.isEqualNode(next) || Boolean(old.closest?.("form") ?? old.querySelector?.("form"));
  },
};
// A field that only has the focus follows the match, or its form would later send an outdated figure.
const hasTyped = ({ value, defaultValue }) => isTyping() && value !== defaultValue;

export const shownRegions = () => [...markup];

// A template parses in a fraction of the time of the document that Idiomorph would make.
const parsed = (html) => [...Object.assign(document.createElement("template"), { innerHTML: html }).content.childNodes];

// A table goes through the same few turns and values. Idiomorph only reads these nodes, so they serve again.
function modelOf(html, parse) {
  if (html.length > LARGEST_KEPT) return parse(html);
  const nodes = recent.get(html) ?? parse(html);
  recent.delete(html);
  recent.set(html, nodes);
  if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value);
  return nodes;
}

export function morph(id, html, keepsTyping, parse = parsed) {
  const region = element(id);
  if (markup.get(id) === html) return;
  markup.set(id, html);
  const isFirstScreen = !root.dataset.screen;
  if (isFirstScreen || !html || !region.firstElementChild) region.replaceChildren(...(html ? parse(html) : []));
  else Idiomorph.morph(region, modelOf(html, parse), { morphStyle: "innerHTML", ignoreActiveValue: keepsTyping && hasTyped(document.activeElement), callbacks });
  for (const time of region.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
}
