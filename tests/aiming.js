// Of the buttons with one name, bring the first in reach into view. Gives where to tap it, or null if that isn't sure.
// Unless the tap comes at once, it must be unable to move meanwhile.
(buttons, name, wait, isAtOnce) => {
  const [NEXT_QUESTION_MS, CHANGED_SPOT_MS, SAME_SPOT_PX] = [520, 720, 30];
  const panel = document.querySelector("#panel[open]");
  const button = buttons.find((each) => !panel || panel.contains(each));
  if (!button) return null;

  const finger = (window.finger ??= {});
  const time = () => new Event("").timeStamp;

  button.scrollIntoViewIfNeeded();
  const box = button.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (Math.hypot(x - finger.x, y - finger.y) < SAME_SPOT_PX) {
    const isOnBoard = !button.closest("dialog") && ["board", "night"].includes(document.documentElement.dataset.screen);
    const pause = name !== finger.name && isOnBoard ? CHANGED_SPOT_MS : NEXT_QUESTION_MS;
    wait(Math.max(finger.at + pause - time(), 0));
  }
  addEventListener("click", () => Object.assign(finger, { x, y, name, at: time() }), { capture: true, once: true });

  const size = `${innerWidth} ${innerHeight}`;
  const isStill = size === finger.size && document.fonts.status === "loaded" && !document.getAnimations().length;
  finger.size = size;
  const isReady = !button.matches(":disabled, [aria-disabled=true]") && button.contains(document.elementFromPoint(x, y));
  return (isAtOnce || isStill) && isReady ? [x, y] : null;
}
