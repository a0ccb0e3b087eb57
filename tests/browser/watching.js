// Note every tap that reaches Python and its answer, and do for a test in one call what would take it many.
{
  const CONTROLS = ":is(#top, #bar, [data-screen=board] #board, [data-screen=night] #night, [data-screen=scene] #scene) :is(button, [role=button])";
  const taps = [];
  let bridge, shown;

  Object.defineProperty(window, "annustar", {
    get: () => bridge,
    set(given) {
      const { goLive } = given;
      bridge = given;
      bridge.goLive = (python) =>
        goLive((tap, file) => {
          const answer = python(tap, file);
          taps.push(JSON.parse(tap));
          shown = JSON.parse(answer);
          return answer;
        });
    },
  });

  const isVisible = (control) => {
    const { width, height } = control.getBoundingClientRect();
    return width > 0 && height > 0 && control.checkVisibility({ visibilityProperty: true });
  };
  const controls = () => [...document.querySelectorAll(CONTROLS)].filter(isVisible);
  const click = (selector) => document.querySelector(selector).click();
  const press = (key, ctrlKey) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
  const stepCount = () => parseInt(shown.moment[2]);

  function repeatWhile(isNeeded, act) {
    for (let count = 0; isNeeded(); count++) {
      if (count > 20) throw new Error(`Still ${isNeeded}`);
      act();
    }
  }

  window.watched = {
    controls,

    look([x, y]) {
      const control = document.elementFromPoint(x, y)?.closest("button, [role=button], a");
      const under = control ? (control.dataset.do ?? control.dataset.local ?? control.href) + (control.dataset.args ?? "") : null;
      return { under, screen: shown.screen, count: controls().length };
    },

    // Bring it to the middle and focus it. Gives null if it is disabled.
    approach(control) {
      if (control.matches(":disabled, [aria-disabled=true]")) return null;
      control.scrollIntoView({ block: "center" });
      const box = control.getBoundingClientRect();
      const spot = [box.x + box.width / 2, box.y + box.height / 2];
      const before = this.look(spot);
      control.focus();
      taps.length = 0;
      return { name: control.getAttribute("aria-label") ?? control.innerText, spot, ...before };
    },

    putBack([steps, isNight, later]) {
      const commands = taps.filter((tap) => !["refresh", "hush"].includes(tap.do));
      if ("flipped" in document.documentElement.dataset) press("t");
      repeatWhile(() => shown.panel, () => click(".panel-head button"));
      repeatWhile(() => stepCount() !== steps || shown.asking, () => press(stepCount() >= steps ? "z" : "y", true));
      if (shown.screen === "scene") click("#bar .lead");
      if (isNight) click("#end-round");
      window.skew += later;
      return commands.map((tap) => tap.do + JSON.stringify({ ...tap.args, lap: undefined }));
    },
  };
}
