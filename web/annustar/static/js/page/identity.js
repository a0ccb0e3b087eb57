// A redraw may reuse an element for another command, so a control is known by what it does.

// A host may respell a link: "rules/index.html" as "/rules/".
export const CONTROL = "button, [role=button], a[href*=rules]:not([target])";

export function identityOf(control) {
  const { do: name, args, local, submit } = control.dataset;
  return { name: name ?? local, args: args ?? submit ?? control.href, label: control.getAttribute("aria-label") ?? control.textContent };
}

// Undo changes its label, and a switch its arguments, and each is still itself.
export function isSameControl(control, known) {
  const now = control && identityOf(control);
  return Boolean(now) && now.name === known.name && (now.label === known.label || (Boolean(now.name) && now.args === known.args));
}
