// Ask the browser not to clear our storage, as soon as it holds a book or a match.

import { store } from "./store.js";

const WORTH_KEEPING = /^annustar:(match:|tables)/;
export let isPersisted = false;
let hasAsked = false;

export async function askToPersist(onGranted) {
  if (hasAsked || ![store.list()].flat().some((key) => WORTH_KEEPING.test(key))) return;
  hasAsked = true;
  isPersisted = Boolean(await navigator.storage?.persist?.().catch(() => false));
  if (isPersisted) onGranted();
}
