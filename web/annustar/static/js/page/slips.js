// Tell a finger's bounce from a tap that was meant.

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 24;
let lastTap = null;

export const isSettled = (event) => event.timeStamp - (lastTap?.at ?? 0) > DOUBLE_TAP_MS;

// A second tap on the same spot is a slip, unless it is on the same counting button. A key press never is.
export function isSlip(event, target) {
  if (!event.detail) return false;
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, label: target.getAttribute("aria-label") ?? target.textContent };
  const isQuick = lastTap && tap.at - lastTap.at < DOUBLE_TAP_MS;
  const isSameSpot = isQuick && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) <= SAME_SPOT_PX;
  if (isSameSpot && !("repeat" in target.dataset && tap.label === lastTap.label)) return true;
  lastTap = tap;
  return false;
}
