// Storage without exceptions. The device's has a journal.

import { noteChange } from "./journal.js";

const FULL = 1;
const BLOCKED = 2;
const written = new Map();

function storeOf(area, onChange) {
  function attempt(use) {
    try {
      return use(window[area]);
    } catch (error) {
      return error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }
  return {
    read: (key, isKnown) =>
      attempt((storage) => {
        const value = storage.getItem(key) ?? undefined;
        return isKnown && value === written.get(key) ? true : value;
      }),
    write: (key, value, remember) =>
      attempt((storage) => {
        storage.setItem(key, value);
        onChange?.(key);
        if (remember) written.set(key, value);
      }),
    erase: (key) =>
      attempt((storage) => {
        if (storage.getItem(key) === null) return;
        storage.removeItem(key);
        onChange?.(key);
      }),
    list: () => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith("annustar:"))),
  };
}

export const store = storeOf("localStorage", noteChange);
// It outlasts a reload, and no other tab has it.
export const tabStore = storeOf("sessionStorage");

export function storedText(key, from = store) {
  const value = from.read(`annustar:${key}`);
  return typeof value === "string" ? value : "";
}

export function storedJson(key, from = store) {
  try {
    return Object(JSON.parse(storedText(key, from)));
  } catch {
    return {};
  }
}
