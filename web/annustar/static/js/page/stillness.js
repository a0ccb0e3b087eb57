// After a redraw, the finger and the focus are on the same control as before, or on none.

import { element, isVisible, root } from "./dom.js";
import { CONTROL, identityOf, isSameControl } from "./identity.js";

// Where the page scrolls, it makes up for anything above the control that has grown or shrunk.
export function holdingStill(control, act) {
  const scroller = control.closest("#panel") ?? (control.closest("main") && element("frame"));
  const known = identityOf(control);
  const before = control.getBoundingClientRect().top;
  act();
  if (!scroller || !control.isConnected || !isVisible(control) || !isSameControl(control, known)) return;
  const moved = control.getBoundingClientRect().top - before;
  // A tap on the Main Board may move a piece or change the zoom, and the page mustn't follow that.
  if (moved && !control.closest("#mb")) scroller.scrollTop += "flipped" in root.dataset ? -moved : moved;
}

// Focus that has lost its control rests on some text, where Enter does nothing and Tab leads on.
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const known = before.matches(CONTROL) && identityOf(before);
  redraw();
  const focused = document.activeElement;
  const isReused = focused === before && known && !isSameControl(focused, known);
  if (before === document.body || (focused !== document.body && !focused.disabled && isVisible(focused) && !isReused)) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  const rest = [...scope.querySelectorAll("[data-rest]")].find(isVisible);
  if (rest) rest.focus({ preventScroll: true });
  else focused.blur();
}
