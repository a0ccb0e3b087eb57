// Of several tabs on the tablet, the one that was last opened, looked at or tapped has the seats.

const KEY = "annustar:seats-tab";

export function tabInCharge(tab, onChange) {
  const attempt = (use) => {
    try {
      return use(localStorage);
    } catch {
      return tab; // With storage blocked, no other tab has the code.
    }
  };
  const holder = () => attempt((storage) => storage.getItem(KEY));
  const isOurs = () => (holder() ?? tab) === tab;

  function take() {
    if (holder() === tab) return;
    attempt((storage) => storage.setItem(KEY, tab));
    onChange();
  }

  document.addEventListener("pointerdown", take);
  document.addEventListener("visibilitychange", () => document.hidden || take());
  addEventListener("storage", ({ key }) => key === KEY && (holder() ? onChange() : take()));
  addEventListener("pagehide", () => isOurs() && attempt((storage) => storage.removeItem(KEY)));
  queueMicrotask(take);
  return { isOurs, take };
}
