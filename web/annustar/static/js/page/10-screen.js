// Put what Python rendered on the screen, and keep a copy to show at once on the next visit.

const SCREEN_KEY = "annustar:screen";
const PASSING_REGIONS = ["panel-body", "notices", "toast", "welcome", "end"];
const shown = { regions: {}, screen: "", moment: ["", "", ""], asking: false, proof: null, unsaved: false };
const parser = document.createElement("template");
// Most of a region is as it was. Only fields need a closer look, since what they hold isn't in their markup.
const callbacks = { beforeNodeMorphed: (old, next) => !old.isEqualNode(next) || Boolean(old.closest?.("form") ?? old.querySelector?.("form")) };
let keepTimer;

function morph(id, html) {
  const region = element(id);
  if (shown.regions[id] === html) return;
  shown.regions[id] = html;
  // A template parses in a fraction of the time of the document that Idiomorph would make.
  parser.innerHTML = html;
  const nodes = [...parser.content.childNodes];
  if (!html || !region.firstElementChild) region.replaceChildren(...nodes);
  else Idiomorph.morph(region, nodes, { morphStyle: "innerHTML", ignoreActiveValue: id === "panel-body" && isTyping(), callbacks });
  for (const time of region.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
}

const isTyping = () => document.activeElement.matches("input:not([type=radio], [type=checkbox])");
const isVisible = (node) => node.checkVisibility?.() ?? node.getClientRects().length > 0;

function showFreshLines() {
  const list = element("lines").querySelector(".scroll");
  const fresh = list?.querySelector("[data-fresh]");
  if (list) list.scrollTop = fresh && !shown.asking ? fresh.offsetTop - list.offsetTop : list.scrollHeight;
}

function keepFocus() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const focused = document.activeElement;
  if (focused !== document.body && !focused.disabled && isVisible(focused)) return;
  const candidates = [...scope.querySelectorAll("[data-lead]"), ...scope.querySelectorAll("#ask button, .panel-head button")];
  candidates.find(isVisible)?.focus({ preventScroll: true });
}

function paint(update) {
  const { regions, ...facts } = update;
  const wasShowing = Boolean(shown.screen);
  const isNewScreen = update.screen !== shown.screen;
  const isNewQuestion = update.screen === "scene" && update.moment[2] !== shown.moment[2];
  Object.assign(shown, facts);
  // A new question starts from its own figures, whatever was typed into the last.
  if (isNewQuestion) element("answer-form")?.reset();
  for (const [id, html] of Object.entries(regions)) morph(id, html);
  if (isNewScreen) root.dataset.screen = update.screen;
  if (wasShowing && (isNewScreen || isNewQuestion)) element("frame").scrollTop = element("app").scrollTop = 0;
  if (isNewQuestion) element("ask").scrollTop = 0;
  if (update.screen === "scene" && (isNewScreen || "lines" in regions || "ask" in regions)) showFreshLines();
  if (update.announce) element("announcer").textContent = update.announce;
}

function keepScreen() {
  clearTimeout(keepTimer);
  if (!("live" in root.dataset)) return;
  if (!shown.proof || shown.trouble || shown.screen === "end") return void store.erase(SCREEN_KEY);
  const regions = Object.entries(shown.regions).filter(
    ([id]) => !PASSING_REGIONS.includes(id) && element(id).closest(`#top, #bar, #${shown.screen}`),
  );
  const { screen, moment, asking, proof } = shown;
  const kept = { assets: root.dataset.assets, screen, moment, asking, proof, regions: Object.fromEntries(regions) };
  if (store.write(SCREEN_KEY, JSON.stringify(kept))) store.erase(SCREEN_KEY);
}

function keepScreenSoon() {
  clearTimeout(keepTimer);
  keepTimer = setTimeout(keepScreen, 250);
}

// The copy counts only while this release made it, and the save that it shows is still the latest.
function paintKeptScreen() {
  try {
    const { assets, ...kept } = JSON.parse(storedText("screen"));
    const holds = ([key, start]) => String(store.read(key)).startsWith(start);
    if (assets !== root.dataset.assets || !Object.entries(kept.proof).every(holds)) return false;
    paint(kept);
    return true;
  } catch {
    return false;
  }
}

function paintFirstScreen() {
  const hasMatch = !["", "none"].includes(storedText("current"));
  if (!paintKeptScreen()) root.dataset.screen = hasMatch ? "opening" : "setup";
}

addEventListener("pagehide", keepScreen);
