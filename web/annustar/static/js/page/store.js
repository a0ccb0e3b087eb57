// localStorage without exceptions, and with a journal.

import { noteChange } from "./journal.js";

const FULL = 1;
const BLOCKED = 2;
const written = new Map();
let hasAskedToPersist = false;

function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    return error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

export const store = {
  read: (key, isKnown) =>
    attempt((storage) => {
      const value = storage.getItem(key) ?? undefined;
      return isKnown && value === written.get(key) ? true : value;
    }),
  write: (key, value, remember) =>
    attempt((storage) => {
      storage.setItem(key, value);
      noteChange(key);
      if (remember) written.set(key, value);
    }),
  erase: (key) =>
    attempt((storage) => {
      if (storage.getItem(key) === null) return;
      storage.removeItem(key);
      noteChange(key);
    }),
  list: () => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith("annustar:"))),
};

export function storedText(key) {
  const value = store.read(`annustar:${key}`);
  return typeof value === "string" ? value : "";
}

export function storedJson(key) {
  try {
    return Object(JSON.parse(storedText(key)));
  } catch {
    return {};
  }
}

export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
