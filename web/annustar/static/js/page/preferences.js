// The theme, and the switches for shortcuts and sound, which hold before Python is live.

import { root } from "./dom.js";
import { store, storedText } from "./store.js";

function applyTheme(theme) {
  if (["dark", "light", "contrast"].includes(theme)) root.dataset.theme = theme;
  else if (matchMedia("(prefers-contrast: more)").matches) root.dataset.theme = "contrast";
  else delete root.dataset.theme;
}

export function chooseTheme(theme) {
  store.write("annustar:theme", theme);
  applyTheme(theme);
}

export function toggleShortcuts() {
  store.write("annustar:shortcuts", root.toggleAttribute("data-no-shortcuts") ? "off" : "on");
}

export function toggleSound() {
  store.write("annustar:sound", root.toggleAttribute("data-sound") ? "on" : "off");
}

export function applyPreferences() {
  applyTheme(storedText("theme"));
  root.toggleAttribute("data-no-shortcuts", storedText("shortcuts") === "off");
  root.toggleAttribute("data-sound", storedText("sound") === "on");
}
