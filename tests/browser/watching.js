// Note every tap that reaches Python and its answer, and do for a test in one call what would take it many.
{
  const CONTROLS = ":is(#top, #bar, [data-screen=board] #board, [data-screen=scene] #scene) :is(button, [role=button])";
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

  // What the browser does with a touch, and with Enter. A sweep has too many of them to send each from outside.
  function touch([clientX, clientY]) {
    const target = document.elementFromPoint(clientX, clientY);
    const fire = (type) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    fire("pointerdown");
    if (target.closest(":disabled")) return;
    target.closest("button, a, input, select, textarea, [tabindex]")?.focus({ preventScroll: true });
    fire("click");
  }

  function enter() {
    const target = document.activeElement;
    if (!target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }))) return;
    if (target.matches("button, a, summary")) target.click();
    else if (target.matches("input")) [...(target.form?.elements ?? [])].find((each) => each.type === "submit")?.click();
  }

  window.watched = {
    // Press each control twice. Gives how things stood before and between the presses, and the commands that they gave.
    sweep({ byTouch, pause, later, to }) {
      const [act, trials] = [byTouch ? touch : enter, []];
      // From the last, since a weather or wind with a note brings a control of its own.
      for (let number = controls().length - 1; number >= 0; number--) {
        const before = this.approach(controls()[number]);
        if (!before) continue;
        act(before.spot);
        window.skew += pause;
        const after = this.look(before.spot);
        act(before.spot);
        trials.push([number, before, after, this.commands()]);
        this.putBack(to);
        window.skew += later;
      }
      return trials;
    },

    // Those since the last call.
    commands: () =>
      taps
        .splice(0)
        .filter((tap) => !["refresh", "hush"].includes(tap.do))
        .map((tap) => tap.do + JSON.stringify({ ...tap.args, lap: undefined })),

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
      return { name: control.getAttribute("aria-label") ?? control.innerText, spot, ...before };
    },

    putBack([steps, isNight]) {
      if ("flipped" in document.documentElement.dataset) press("t");
      repeatWhile(() => shown.panel, () => click(".panel-head button"));
      repeatWhile(() => stepCount() !== steps || shown.asking, () => press(stepCount() >= steps ? "z" : "y", true));
      if (shown.screen === "scene") click("#bar .lead");
      if (isNight) click("#end-round");
      taps.length = 0;
    },
  };
}
