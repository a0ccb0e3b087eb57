// Put what Python rendered on the screen.

import { element, root } from "./dom.js";
import { morph } from "./regions.js";

// What Python last said of the screen. Only `paint` replaces it.
export let shown = Object.freeze({ screen: "", moment: ["", "", ""], asking: false, proof: null, trouble: false, unsaved: false });

// A browser lays out nothing that is put away, unless it is asked for a size. Once the night is drawn, there is time.
function layOutTheMorningSoon() {
  requestAnimationFrame(() => setTimeout(() => element("sky").getBoundingClientRect()));
}

export function paint(update) {
  const { regions, ...facts } = update;
  const wasShowing = Boolean(shown.screen);
  const isNewScreen = update.screen !== shown.screen;
  const isNewQuestion = update.screen === "scene" && update.moment[2] !== shown.moment[2];
  shown = Object.freeze({ ...shown, ...facts });
  // A new question starts from its own figures, whatever was typed into the last.
  if (isNewQuestion) element("answer-form")?.reset();
  for (const [id, html] of Object.entries(regions)) morph(id, html, id === "panel-body" || !isNewQuestion);
  // After a crash, a kept screen may have been painted and then put away.
  if (root.dataset.screen !== update.screen) root.dataset.screen = update.screen;
  root.toggleAttribute("data-night", update.night);
  const [, turn] = update.moment[1].split(" ");
  if (element("cards").dataset.turn !== turn) element("cards").dataset.turn = turn;
  if (update.announce) element("announcer").textContent = update.announce;
  if (update.layout && element("scene").className !== update.layout) element("scene").className = update.layout;
  if (wasShowing && (isNewScreen || isNewQuestion)) element("frame").scrollTop = element("app").scrollTop = 0;
  if (isNewQuestion) element("ask").scrollTop = 0;
  if ("lines" in regions) element("lines").firstElementChild?.scrollTo(0, 0);
  if (update.screen === "night") layOutTheMorningSoon();
}

export function warnBeforeLosingMatch() {
  // iOS never asks, so the notice warns of it too. Chrome before 119 heeds only `returnValue`.
  addEventListener("beforeunload", (event) => {
    if (!shown.unsaved) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
