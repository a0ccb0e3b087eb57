// What a phone remembers, so that a reload or a second scan finds its seat again.

import { randomHex } from "../seats/sealing.js";

const TAB = "annustar:seat";
const BROWSER = "annustar:seat-browser";

function attempt(use) {
  try {
    return use();
  } catch {
    return undefined; // Storage is blocked or damaged. The seat then lasts as long as the page.
  }
}

// Its key, and its taps that aren't settled. They are stored only between pages, or a duplicated tab would share them.
export function keptTab(link) {
  const stored = attempt(() => JSON.parse(sessionStorage.getItem(TAB)));
  const tab = stored?.link === link ? stored : { link, secret: randomHex(32), count: 0, taps: [] };
  const forget = () => attempt(() => sessionStorage.removeItem(TAB));
  forget();
  addEventListener("pageshow", forget);
  addEventListener("pagehide", () => attempt(() => sessionStorage.setItem(TAB, JSON.stringify(tab))));
  return tab;
}

// It is new with each code, so that one table's tablet can't pass for this phone at another.
export function browserName(link) {
  const stored = attempt(() => JSON.parse(localStorage.getItem(BROWSER)));
  const browser = stored?.link === link ? stored : { link, name: randomHex(16) };
  attempt(() => localStorage.setItem(BROWSER, JSON.stringify(browser)));
  return browser.name;
}
