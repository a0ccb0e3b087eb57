// What is entered in a panel's form outlasts Close, Back and a reload, until the match moves on.

import { element } from "./dom.js";
import { changedFields, fill } from "./forms.js";
import { shown } from "./screen.js";
import { store, storedJson, storedText, tabStore } from "./store.js";

// The others send what is typed to Python, or hold what mustn't be stored.
const KEPT = "#panel form[data-do]:not([data-typing], [data-on-change], [data-passing])";
let kept;

const keyOf = ({ dataset }) => `${dataset.do} ${dataset.args ?? ""}`;
// Typing belongs to the text that it began from, which another tab or an arrival may have changed.
const firstText = (form) => form.querySelector("textarea")?.defaultValue;
const keptNow = () => (kept.moment === String(shown.moment) && kept.forms) || {};

function keep({ target: { form } }) {
  if (!form?.matches(KEPT)) return;
  kept = { moment: String(shown.moment), forms: { ...keptNow(), [keyOf(form)]: { ...changedFields(form), _from: firstText(form) } } };
  for (const each of [store, tabStore]) each.write("annustar:forms", JSON.stringify(kept));
}

// A move that was made elsewhere, as on a seat, leaves an open form as it is.
export function refillForms(isFromElsewhere) {
  if (isFromElsewhere && element("panel").open && kept.moment) kept.moment = String(shown.moment);
  if (kept.moment && kept.moment !== String(shown.moment)) {
    kept = {};
    for (const each of [store, tabStore]) each.erase("annustar:forms");
  }
  if (!element("panel").open) return;
  for (const form of document.querySelectorAll(KEPT)) {
    const { _from: from = firstText(form), ...fields } = keptNow()[keyOf(form)] ?? {};
    if (from === firstText(form)) fill(form, fields);
  }
}

export function recallForms() {
  kept = storedJson("forms", storedText("forms", tabStore) ? tabStore : store);
}

export function keepForms() {
  document.addEventListener("input", keep);
}
