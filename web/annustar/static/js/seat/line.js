// A phone's line to the tablet. Every message carries the taps that aren't settled yet, so none is lost or overtaken.

import { BEAT_MS, LARGEST_DOWN, LONGEST_TAP, TAPS_IN_A_MESSAGE } from "../seats/limits.js";
import { openRelay } from "../seats/relay.js";
import { phoneEnd } from "../seats/sealing.js";
import { browserName, keptTab } from "./kept.js";

const UNHEARD_MS = 3000;
const MOST_UNSETTLED = 40;

// It throws if the link isn't whole. `onSettled` gets the tablet's message about a tap, or "", and how many are left.
export function openLine(relayAddress, { onState, onView, onSettled, isLarge }) {
  const tab = keptTab(location.hash);
  const end = phoneEnd(location.hash, tab.secret);
  const browser = browserName(location.hash);
  // When each recent message was sent. The tablet names the one that it answers, so nothing recorded passes for new.
  const asked = new Map();
  let lastAsk = Date.now();
  let last = { ask: 0, number: 0, stamp: 0, sent: 0 };
  let heard = "connecting";
  let held = new Map();
  let shownView;
  let shownState;

  const isUnheard = () => Math.abs(Date.now() - last.sent) > UNHEARD_MS;
  const state = () => (heard === "ended" || heard === "connecting" || !isUnheard() ? heard : "cut off");
  const tell = () => state() !== shownState && onState((shownState = state()));

  function ask() {
    if (heard === "ended") return;
    asked.set((lastAsk = Math.max(lastAsk + 1, Date.now())), Date.now());
    for (const [each, sent] of asked) if (Date.now() - sent > UNHEARD_MS) asked.delete(each);
    const taps = tab.taps.slice(0, TAPS_IN_A_MESSAGE);
    relay.publish(end.inbox, end.seal({ ask: lastAsk, stamp: last.stamp, browser, has: [...held.keys()], taps, isLarge: isLarge() }));
  }

  function opened(payload) {
    try {
      const message = end.open(payload);
      const isNewer = message.ask > last.ask || (message.ask === last.ask && message.number > last.number);
      return isNewer && asked.has(message.ask) && message;
    } catch {
      return null; // It is a stranger's, or damaged.
    }
  }

  function settle({ done, said }) {
    const settled = tab.taps.filter((tap) => tap.number <= done);
    tab.taps = tab.taps.filter((tap) => !settled.includes(tap));
    if (Number.isSafeInteger(done)) tab.count = Math.max(tab.count, done);
    if (!settled.length) return;
    onSettled(settled.some((tap) => tap.number === said?.[0]) ? String(said[1]) : "", tab.taps.length);
    if (settled.length + tab.taps.length > TAPS_IN_A_MESSAGE) ask();
  }

  // A tap is settled only once its result is on screen. False: some of the screen is still on its way.
  function takeIn(message) {
    const [ids, known] = [Object.entries(Object(message.ids)), new Map([...held, ...Object.entries(Object(message.markup))])];
    held = new Map(ids.filter(([, id]) => known.has(id)).map(([, id]) => [id, known.get(id)]));
    if (ids.some(([, id]) => !held.has(id))) return false;
    const view = JSON.stringify([message.facts, ids]);
    if (view !== shownView) onView({ facts: message.facts, regions: Object.fromEntries(ids.map(([name, id]) => [name, held.get(id)])) });
    shownView = view;
    settle(message);
    return true;
  }

  function hear(payload) {
    const message = opened(payload);
    if (!message) return;
    const wasKnocking = last.isKnock;
    const isKnock = message.state === "knocking";
    last = { ask: message.ask, number: message.number, stamp: message.stamp, sent: isKnock ? 0 : last.sent, isKnock };
    if (isKnock) {
      // The tablet has been reloaded, or has lost this phone, so what is on screen no longer counts.
      tell();
      return wasKnocking || ask();
    }
    heard = message.release === document.documentElement.dataset.seats || message.state === "ended" ? String(message.state) : "other release";
    if (heard !== "live" || takeIn(message)) last.sent = asked.get(message.ask);
    if (heard === "live" && !shownView) heard = "connecting";
    if (heard === "ended") relay.close();
    tell();
  }

  function onChange(isConnected) {
    if (isConnected) return ask();
    last.sent = 0;
    tell();
  }

  // A phone that wakes may hold a connection that is long dead.
  function wake() {
    if (document.hidden || heard === "ended") return;
    tell();
    if (isUnheard()) relay.dial();
  }

  const relay = openRelay(relayAddress, end.topic, LARGEST_DOWN, { onMessage: hear, onChange });
  setInterval(tell, BEAT_MS / 4);
  setInterval(ask, BEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  return {
    // Gives why it wasn't sent, or "".
    tap(tap) {
      const text = JSON.stringify(tap);
      tell();
      if (state() !== "live") return "cut off";
      if (text.length > LONGEST_TAP || tab.taps.length >= MOST_UNSETTLED) return "too much";
      tab.taps.push({ number: ++tab.count, stamp: last.stamp, text });
      ask();
      return "";
    },
  };
}
