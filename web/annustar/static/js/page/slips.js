// Tell a finger's bounce from a tap that was meant.

import { root } from "./dom.js";
import { CONTROL, identityOf, isSameControl } from "./identity.js";

const DOUBLE_TAP_MS = 300;
// Where a tap to or from the board or the night has brought another control under the finger, the eye needs longer to see that.
const CHANGED_SPOT_MS = 700;
// A slow bounce would answer the next question, or confirm the next table or row, unseen, or else close what says that it was done.
const NEXT_QUESTION_MS = 500;
const COMMITS = "#panel :is(.sheet > footer, .book-check, .two-books > .row)";
const SAME_SPOT_PX = 24;
let lastTap = null;
let lastEnter = null;

const isOnBoard = (target) => !target.closest("dialog") && ["board", "night"].includes(root.dataset.screen);
const sinceLastTap = (event) => event.timeStamp - (lastTap?.at ?? -Infinity);

export const isAtLastSpot = (event) => Boolean(lastTap) && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) <= SAME_SPOT_PX;
export const isSettled = (event) => sinceLastTap(event) > (lastTap?.commits ? NEXT_QUESTION_MS : DOUBLE_TAP_MS);
export const freshSpot = () => (lastTap && performance.now() - lastTap.at < 2000 ? lastTap : null);
export const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(`${CONTROL}, label, input, select, textarea`);

// A second tap on the same spot is a slip, unless it is on the same counting button.
function isBounce(event, target) {
  if (!isAtLastSpot(event)) return false;
  const bounce = lastTap.commits || target.closest(`#ask, #bar, ${COMMITS}`) ? NEXT_QUESTION_MS : DOUBLE_TAP_MS;
  if (isSameControl(target, lastTap.control)) return sinceLastTap(event) <= bounce && !("repeat" in target.dataset);
  const hasChanged = (lastTap.isOnBoard || isOnBoard(target)) && !isSameControl(controlAt(lastTap), lastTap.control);
  return sinceLastTap(event) < (hasChanged ? CHANGED_SPOT_MS : bounce);
}

// A key press never is one.
export function isSlip(event, target) {
  if (event.detail && isBounce(event, target)) return true;
  if (!target.matches(CONTROL)) return false;
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, control: identityOf(target), isOnBoard: isOnBoard(target) };
  lastTap = event.detail ? { ...tap, commits: Boolean(target.closest(COMMITS)) } : null;
  return false;
}

// A panel that Enter has closed gives the focus back to its opener, which a second Enter would press.
export function isSecondEnter(event) {
  const before = lastEnter;
  const isInPanel = Boolean(event.target.closest("dialog"));
  lastEnter = event.key === "Enter" && isInPanel ? event.timeStamp : null;
  return event.key === "Enter" && !isInPanel && before !== null && event.timeStamp - before < CHANGED_SPOT_MS;
}
