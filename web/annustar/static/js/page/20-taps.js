// One listener turns taps and forms into calls of Python's handlers. Until Python is live, they wait in order.

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 24;
const waiting = [];
let python = null;
let lastTap = null;

function deliver(tap, file) {
  const update = JSON.parse(python(JSON.stringify(tap), file));
  const hadFocus = document.activeElement !== document.body;
  paint(update);
  showPanel(update.panel);
  if (hadFocus) keepFocus();
  if (update.download) handOver(update.download);
  followScreen();
  keepScreenSoon();
}

function send(name, args = {}, source = null, file = undefined) {
  const tap = { do: name, args, seen: shown.moment };
  if (python) {
    try {
      deliver(tap, file);
    } catch (error) {
      fail("The app has stopped working. Your match is saved up to the tap before this one: reload to play on.", error);
    }
  } else if (source) {
    waiting.push({ ...tap, queued: true });
    source.dataset.pending = Number(source.dataset.pending ?? 0) + 1;
    sayWhileLoading(`${waiting.length} ${waiting.length === 1 ? "tap is" : "taps are"} waiting for the app to start.`);
  }
}

annustar.goLive = (handler) => {
  python = handler;
  for (const source of document.querySelectorAll("[data-pending]")) delete source.dataset.pending;
  deliver({ do: "begin", args: device() });
  for (const tap of waiting.splice(0)) deliver(tap);
  root.dataset.live = "";
  performance.mark("annustar:live");
  afterStart();
};

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if ("json" in field.dataset) return JSON.parse(field.value);
  if (!("number" in field.dataset)) return field.value;
  const typed = field.value.trim();
  return typed === "" ? null : /^[-+]?\d{1,9}$/.test(typed) ? Number(typed) : typed;
}

// A field named "a.b" becomes {a: {b: value}}; one named "*" holds several arguments.
function argumentsOf(form) {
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

const submit = (form, source, more = {}) => send(form.dataset.do, { ...argumentsOf(form), ...more }, source);

// A second tap on the same spot is a slip, unless it is on the same counting button. A key press never is.
function isSlip(event, target) {
  if (!event.detail) return false;
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, label: target.getAttribute("aria-label") ?? target.textContent };
  const isQuick = lastTap && tap.at - lastTap.at < DOUBLE_TAP_MS;
  const isSameSpot = isQuick && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) <= SAME_SPOT_PX;
  if (isSameSpot && !("repeat" in target.dataset && tap.label === lastTap.label)) return true;
  lastTap = tap;
  return false;
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button, [role=button], a[href^='rules/']");
  if (!target) return;
  if (isSlip(event, target)) return event.preventDefault();
  const { do: name, args, local, submit: more } = target.dataset;
  // A redraw may turn this very button into one that submits a form, and the same tap would then do that too.
  if (name || more) event.preventDefault();
  if (name) send(name, JSON.parse(args ?? "{}"), target);
  else if (more) submit(target.form, target, JSON.parse(more));
  else if (local) LOCAL[local](target);
  else if (target.matches("a") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    openRules(target.href);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter ?? event.target);
});

// Fields that are out of sight are disabled too, so that they are neither checked nor sent.
function reveal(select) {
  for (const fields of select.form.querySelectorAll("fieldset[data-for]")) {
    fields.hidden = fields.disabled = fields.dataset.for !== select.value;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-reveals]")) reveal(target);
  if (target.form?.hasAttribute("data-on-change")) submit(target.form, target);
});
