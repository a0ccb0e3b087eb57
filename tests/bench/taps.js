// Play by tapping, as a table does, and time each tap until it is saved and laid out. Names serve any commit's page.
async ({ count, waitForFrames, setsSkyByDay }) => {
  const ROUND = [
    "+1 damage", "End turn", "Yellow: Dodge", "+2 damage", "End turn", "End turn", "+1 damage", "Undo",
    "Red: lose 1 HP", "Red: gain 1 HP", "End turn",
  ];
  const SKIES = [["Rain", "light north"], ["Fog", "heavy east"]];
  const find = (selector, name = "") => [...document.querySelectorAll(selector)].find((control) =>
    (control.getAttribute("aria-label") ?? control.textContent).trim().startsWith(name) && control.checkVisibility());
  const times = [];

  async function tap(control) {
    const start = performance.now();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await null; // The journal is written in a microtask.
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (document.querySelector("#notices .bad")) throw new Error(document.querySelector("#notices").innerHTML);
    await new Promise((resume) => (waitForFrames ? requestAnimationFrame(() => setTimeout(resume, 50)) : setTimeout(resume)));
  }

  const button = (name) => find("button, [role=button]", name);
  const lead = () => find(".lead[data-key=e]");

  async function setSky() {
    const [weather, wind] = SKIES[++played.skies % 2];
    for (const [opener, choice] of [["Weather", weather], ["Wind", wind]]) {
      if (!button(choice)) await tap(button(opener));
      await tap(button(choice));
    }
  }

  // No chance, so that two builds meet the same Breakers. The d20 goes through all its faces.
  function nextFace() {
    const faces = [...document.querySelectorAll("#ask button[data-key]")].filter((key) => Number(key.dataset.key));
    return faces[faces.length === 20 ? (7 * ++played.d20s) % 20 : faces.length >> 1];
  }

  const played = (window.played ??= { taps: 0, skies: 0, d20s: 0 });
  while (times.length < count) {
    if (document.documentElement.dataset.screen === "board") {
      const name = ROUND[played.taps++ % ROUND.length];
      if (setsSkyByDay && name === "Yellow: Dodge") await setSky();
      await tap(button(name));
    } else if (button("Nothing changes")) {
      if (!setsSkyByDay) await setSky();
      await tap(lead());
    } else {
      await tap((button("Roll for me") && nextFace()) || lead());
    }
  }
  return times;
}
