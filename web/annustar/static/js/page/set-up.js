// The set-up, which works before Python does: it remembers itself, and offers only the colours that play.

import { element } from "./dom.js";
import { changedFields, fill } from "./forms.js";
import { store, storedJson } from "./store.js";

const form = element("set-up");
const offers = [...form.querySelectorAll("select")].map((select) => ({ select, all: [...select.options] }));
const plays = (colour) => form.elements[`plays.${colour}`].checked;
const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

// An option names nobody, one colour, or all four in an order.
function offerThoseWhoPlay({ select, all }) {
  const chosen = select.selectedOptions[0];
  for (const option of all.slice(1)) option.text = [JSON.parse(option.value)].flat().filter(plays).map(capitalized).join(", ");
  const offered = all.filter((option) => option.text && all.find((first) => first.text === option.text) === option);
  select.replaceChildren(...offered);
  select.value = (offered.find((option) => option.text === chosen.text) ?? all[0]).value;
}

function inWords(field) {
  if (field.options) return `${field.labels[0].firstChild.textContent}: ${field.selectedOptions[0].text}`;
  const label = field.labels[0].textContent;
  return field.type === "radio" ? `${field.closest("fieldset").firstChild.textContent} ${label}` : label;
}

// Folded away, a remembered option would otherwise come as a surprise.
function showChoices() {
  offers.forEach(offerThoseWhoPlay);
  const changed = changedFields(form);
  const fields = element("more-options").querySelectorAll("select, input:checked");
  const counts = (field) => field.name in changed && (form.elements.ceasefire.checked || !field.closest(".if-ceasefire"));
  element("chosen-options").textContent = [...fields].filter(counts).map(inWords).join(" · ");
}

export function recallSetUp() {
  fill(form, storedJson("set-up"));
  showChoices();
}

export function clearSetUp() {
  form.reset();
  showChoices();
}

export function keepSetUp() {
  form.addEventListener("input", () => {
    showChoices();
    store.write("annustar:set-up", JSON.stringify(changedFields(form)));
  });
}
