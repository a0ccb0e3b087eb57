// One listener of each kind serves every button, link and form, by its `data-` attributes.

import { openRules } from "./dialogs.js";
import { argumentsOf, reveal } from "./forms.js";
import { CONTROL } from "./identity.js";
import { isSecondEnter, isSlip } from "./slips.js";
import { holdingStill } from "./stillness.js";
import { send, sendAfterTyping, sendTyping } from "./taps.js";

const submit = (form, source, more = {}) => send(form.dataset.do, { ...argumentsOf(form), ...more }, source);

function onClick(event, localActions) {
  const target = event.target.closest(`${CONTROL}, label`);
  if (!target) return;
  if (isSlip(event, target)) return event.preventDefault();
  const { do: name, args, local, submit: more } = target.dataset;
  // A redraw may turn this very button into one that submits a form, and the same tap would then do that too.
  if (name || more) event.preventDefault();
  if (name) holdingStill(target, () => send(name, JSON.parse(args ?? "{}"), target));
  else if (more) submit(target.form, target, JSON.parse(more));
  else if (local) localActions[local](target);
  else if (target.matches("a") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    openRules(target.href);
  }
}

function onSubmit(event) {
  event.preventDefault();
  submit(event.target, event.submitter ?? event.target);
}

function onChange({ target }) {
  if (target.matches("select[data-reveals]")) reveal(target);
  if (target.form?.hasAttribute("data-on-change")) submit(target.form, target);
}

function onInput({ target: { form } }) {
  if (form?.dataset.typing) sendAfterTyping(() => send(form.dataset.typing, argumentsOf(form)));
}

// A form that saves itself does so when its field is left, which closing the page doesn't do.
// A tablet may close a hidden page without a word.
function sendWhatIsTyped() {
  if (document.activeElement.form?.hasAttribute("data-on-change")) document.activeElement.blur();
  sendTyping();
}

function onKey(event) {
  if (isSecondEnter(event)) return event.preventDefault();
  // A piece on a picture, or a wind on the rose, is no real button.
  const isPick = event.target.matches("svg[role=group] [role=button]");
  if (!isPick || event.repeat || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

export function listenToControls(localActions) {
  document.addEventListener("input", onInput);
  document.addEventListener("visibilitychange", () => document.hidden && sendWhatIsTyped());
  addEventListener("pagehide", sendWhatIsTyped);
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", (event) => onClick(event, localActions));
  document.addEventListener("submit", onSubmit);
  document.addEventListener("change", onChange);
}
