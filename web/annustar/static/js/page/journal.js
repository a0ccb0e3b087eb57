// Browsers write localStorage to disk late: Chromium about once a minute. So each change goes into IndexedDB at once,
// and the next start takes up those that a crash kept from the disk. See docs/saves.md.

import { openDB } from "idb";

// In localStorage, the stamp of the last changes that it holds. In the journal, the keys that it held before any.
const MARK = "annustar:journal";
// A copy of the screen and an import's ballast are large, and worth nothing after a crash.
const PASSING = ["annustar:screen", "annustar:reserve"];
const KEPT_MS = 24 * 60 * 60 * 1000;
const unwritten = new Set();
let isHeld = true;
let connection;
let stamp;
let firstKeys;

const isJournalled = (key) => key.startsWith("annustar:") && key !== MARK && !PASSING.includes(key);
const storedKeys = () => Object.keys(localStorage).filter(isJournalled);
const readMark = () => Number(localStorage.getItem(MARK)) || 0;

function connect() {
  const upgrade = (database) => database.createObjectStore("changes", { keyPath: "key" }).createIndex("stamp", "stamp");
  const blocking = (_from, _to, { target }) => target.close();
  return (connection ??= openDB("annustar:journal", 1, { upgrade, blocking }));
}

// Stamps are times, so that they go on rising after a crash has set the mark back.
function moveMark() {
  const last = readMark();
  stamp = Math.max(Date.now(), last + 1);
  if (!last) firstKeys = storedKeys();
  try {
    localStorage.setItem(MARK, stamp);
  } catch {
    // Storage is full. Taking the same changes up once more does no harm.
  }
}

// A removal's `value` is null.
async function record(database, keys) {
  const changes = keys.map((key) => ({ key, value: localStorage.getItem(key), stamp }));
  const { store, done } = database.transaction("changes", "readwrite", { durability: "strict" });
  // Storage is new or was cleared, so what the journal holds no longer follows from it.
  const afresh = firstKeys ? [store.clear(), store.put({ key: MARK, value: firstKeys, stamp })] : [];
  firstKeys = undefined;
  await Promise.all([...afresh, ...changes.map((change) => store.put(change)), done]);
}

async function write() {
  isHeld = false;
  if (!unwritten.size) return;
  const keys = [...unwritten];
  unwritten.clear();
  try {
    moveMark();
    await record(await connect(), keys);
  } catch {
    // Play goes on without. The next change tries again, and brings these with it.
    connection = undefined;
    keys.forEach((key) => unwritten.add(key));
  }
}

// All the changes of one tap are written together, or none.
export function noteChange(key) {
  if (!isJournalled(key)) return;
  unwritten.add(key);
  if (!isHeld) queueMicrotask(write);
  isHeld = true;
}

// Not before the start is over: a write moves the mark past whatever hasn't been taken up.
export const startJournal = write;

// With no mark to go by, the journal counts only if all else in storage is as it was when the journal began.
function followsFromStorage(changes) {
  const first = changes.find(({ key }) => key === MARK);
  const changed = new Set([...unwritten, ...changes.map(({ key }) => key)]);
  const untouched = (keys) => String(keys.filter((key) => !changed.has(key)).sort());
  return Boolean(first) && untouched(first.value) === untouched(storedKeys());
}

function apply(changes) {
  const wanted = changes.filter(({ key }) => key !== MARK && !unwritten.has(key));
  // Removals go first, since they may have made the room for the rest.
  for (const key of PASSING) localStorage.removeItem(key);
  for (const { key, value } of wanted) if (value === null) localStorage.removeItem(key);
  for (const { key, value } of wanted) if (value !== null) localStorage.setItem(key, value);
  localStorage.setItem(MARK, changes.at(-1).stamp);
}

async function forgetOldChanges(database) {
  const old = IDBKeyRange.upperBound(Math.min(readMark(), Date.now()) - KEPT_MS);
  const { store, done } = database.transaction("changes", "readwrite");
  const forget = async () => Promise.all((await store.index("stamp").getAllKeys(old)).map((key) => store.delete(key)));
  await Promise.all([forget(), done]);
}

// Gives whether storage has changed.
export async function takeUpJournal() {
  try {
    const database = await connect();
    const later = await database.getAllFromIndex("changes", "stamp", IDBKeyRange.lowerBound(readMark(), true));
    const mark = readMark(); // Another tab may have moved it meanwhile.
    const lost = later.filter((change) => change.stamp > mark);
    const isBehind = lost.length > 0 && (mark > 0 || followsFromStorage(lost));
    if (isBehind) apply(lost);
    forgetOldChanges(database).catch(() => {});
    return isBehind;
  } catch {
    connection = undefined;
    return false;
  }
}
