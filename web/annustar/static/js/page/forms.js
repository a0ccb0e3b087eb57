// A form's fields: which of them show, and the arguments that they make.

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if ("json" in field.dataset) return JSON.parse(field.value);
  if (!("number" in field.dataset)) return field.value;
  const typed = field.value.trim();
  return typed === "" ? null : /^[-+]?\d{1,9}$/.test(typed) ? Number(typed) : typed;
}

// A field named "a.b" becomes {a: {b: value}}; one named "*" holds several arguments.
export function argumentsOf(form) {
  const args = JSON.parse(form.dataset.args ?? "{}");
  for (const field of form.elements) {
    if (!field.name || field.matches(":disabled") || (field.type === "radio" && !field.checked)) continue;
    const path = field.name.split(".");
    const last = path.pop();
    const holder = path.reduce((outer, key) => (outer[key] ??= {}), args);
    if (last === "*") Object.assign(holder, valueOf(field));
    else holder[last] ??= valueOf(field);
  }
  return args;
}

// Fields that are out of sight are disabled too, so that they are neither checked nor sent.
export function reveal(select) {
  for (const fields of select.form.querySelectorAll("fieldset[data-for]")) {
    fields.hidden = fields.disabled = fields.dataset.for !== select.value;
  }
}

const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const firstValueOf = (field) => (field.options ? (field.querySelector("[selected]") ?? field.options[0])?.value : field.defaultValue);

// Those that a player has changed, by name.
export function changedFields(form) {
  const isChanged = (field) => (isTicked(field) ? field.checked !== field.defaultChecked : field.value !== firstValueOf(field));
  const fields = [...form.elements].filter((field) => field.name && isChanged(field) && (field.type !== "radio" || field.checked));
  return Object.fromEntries(fields.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]));
}

// Puts `changedFields` back. A choice that is no longer offered is passed over.
export function fill(form, values) {
  for (const field of form.elements) {
    const value = values?.[field.name];
    if (value === undefined || (field.options && ![...field.options].some((each) => each.value === value))) continue;
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked ||= field.value === value;
    else if (field.value !== value) field.value = value;
    if (field.matches("select[data-reveals]")) reveal(field);
  }
}
