// Tap these buttons from inside the page, for as long as that does what a mouse would. Gives how many it tapped.
async (names, buttonsOnShow, aim) => {
  for (const [done, name] of names.entries()) {
    await Promise.resolve();
    // Leaving a field can redraw the page between the press and the release.
    if (document.activeElement.matches("input, textarea, select, iframe")) return done;
    const isCalled = (words) => (name.endsWith("*") ? words.startsWith(name.slice(0, -1)) : words === name || (/^\d+$/.test(name) && words.startsWith(`${name} `)));
    const [button] = buttonsOnShow().find(([, words]) => isCalled(words)) ?? [];
    const spot = button && aim(button, name);
    if (!spot) return done;
    const [target, [clientX, clientY]] = [document.elementFromPoint(...spot), spot];
    const fire = (type) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    fire("pointerdown");
    button.focus({ preventScroll: true, focusVisible: false });
    fire("pointerup");
    fire("click");
  }
  return names.length;
}
