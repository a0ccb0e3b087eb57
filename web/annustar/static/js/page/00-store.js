// localStorage without exceptions. The files of this folder are joined, in order, into one script.

const root = document.documentElement;
const element = (id) => document.getElementById(id);
const [FULL, BLOCKED] = [1, 2];

function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    return error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

const written = new Map();

const store = {
  read: (key, isKnown) =>
    attempt((storage) => {
      const value = storage.getItem(key) ?? undefined;
      return isKnown && value === written.get(key) ? true : value;
    }),
  write: (key, value, remember) =>
    attempt((storage) => {
      storage.setItem(key, value);
      if (remember) written.set(key, value);
    }),
  erase: (key) => attempt((storage) => storage.removeItem(key)),
  list: () => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith("annustar:"))),
};

function storedText(key) {
  const value = store.read(`annustar:${key}`);
  return typeof value === "string" ? value : "";
}

// What Python and the rule reference can reach.
const annustar = (window.annustar = { store });
