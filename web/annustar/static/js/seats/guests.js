// The tablet's end of one code: it opens what the phones send, knows which are there, and answers them.

import { FRESH_MS, LARGEST_DOWN, LARGEST_UP, LONGEST_TAP, TAPS_IN_A_MESSAGE, allowance } from "./limits.js";
import { openRelay } from "./relay.js";
import { randomHex, tabletEnd } from "./sealing.js";

const MOST_KNOWN = 32;
const NEWCOMERS_A_SECOND = 10;
const MESSAGES_A_SECOND = 40;
const TAPS_A_SECOND = 20;
const JOBS_A_SECOND = 50; // For Python, from all phones.
const RESEND_MS = 1900;

const isTap = (tap) => Number.isSafeInteger(tap?.number) && typeof tap.text === "string" && tap.text.length <= LONGEST_TAP;
const isWellMade = ({ ask, browser, has, taps }) =>
  Number.isSafeInteger(ask) && /^\w{32}$/.test(browser) && Array.isArray(has) && taps.length <= TAPS_IN_A_MESSAGE && taps.every(isTap);

// `onHeard` gets a phone's key, its browser and its new taps, and is to `show` what that phone now sees.
export function receiveGuests(relayAddress, secret, { onHeard, onChange }) {
  const end = tabletEnd(secret);
  const guests = new Map();
  const mayMeet = allowance(NEWCOMERS_A_SECOND);
  const mayWork = allowance(JOBS_A_SECOND);
  const began = Date.now();
  const release = document.documentElement.dataset.seats;
  let sent = 0;

  // A phone gives back the time in the last message that it had. So nothing that was held back or recorded is fresh.
  const isFresh = (stamp) => stamp >= began && stamp <= Date.now() && Date.now() - stamp < FRESH_MS;
  const isHere = (guest) => isFresh(guest.stamp);

  function reply(guest, message) {
    const sealed = (content) => guest.pair.down.seal({ ask: guest.ask, number: ++sent, stamp: Date.now(), release, ...content });
    const whole = sealed(message);
    relay.publish(guest.pair.topic, whole.length <= LARGEST_DOWN ? whole : sealed({ state: "too large" }));
  }

  // A region goes only to a phone that lacks it, and not while it may still be on its way: some brokers are slow.
  function answer(guest) {
    const { done, said, facts, regions } = guest;
    if (!facts) return reply(guest, { state: "full" });
    const due = [...regions.values()].filter(({ id, sentAt }) => !guest.has.includes(id) && Math.abs(Date.now() - sentAt) > RESEND_MS);
    for (const region of due) region.sentAt = Date.now();
    const ids = Object.fromEntries([...regions].map(([name, { id }]) => [name, id]));
    reply(guest, { state: "live", done, said, facts, ids, markup: Object.fromEntries(due.map(({ id, html }) => [id, html])) });
  }

  function meet(key) {
    const gone = [...guests].find(([, each]) => !isHere(each));
    if (!mayMeet() || (guests.size >= MOST_KNOWN && !guests.delete(gone?.[0]))) return null;
    const limits = { mayTalk: allowance(MESSAGES_A_SECOND), mayTap: allowance(TAPS_A_SECOND) };
    return guests.set(key, { pair: end.pairWith(key), ask: 0, stamp: 0, done: 0, has: [], regions: new Map(), ...limits }).get(key);
  }

  function opened(payload) {
    try {
      const { key, sealed } = end.letIn(payload);
      const guest = guests.get(key) ?? meet(key);
      const message = guest.pair.up.open(sealed);
      return isWellMade(message) && { key, guest, message };
    } catch {
      return null; // It is a stranger's, or damaged.
    }
  }

  function hear(payload) {
    const { key, guest, message } = opened(payload) || {};
    if (!guest || (isHere(guest) && message.ask <= guest.ask) || !guest.mayTalk()) return;
    if (!isFresh(message.stamp)) return reply({ ...guest, ask: message.ask }, { state: "knocking" });
    const isNews = !isHere(guest) || !guest.facts || guest.isLarge !== Boolean(message.isLarge);
    if (isNews && !mayWork()) return;
    Object.assign(guest, { ask: message.ask, stamp: message.stamp, has: message.has, isLarge: Boolean(message.isLarge) });
    // Those past the limit come again with the next beat.
    const taps = message.taps.filter((tap) => tap.number > guest.done);
    const tooMany = taps.findIndex(() => !(guest.mayTap() && mayWork()));
    if (tooMany >= 0) taps.length = tooMany;
    if (isNews || taps.length) onHeard(key, message.browser, taps.map(({ number, text, stamp }) => ({ number, text, is_late: !isFresh(stamp) })));
    answer(guest);
  }

  const relay = openRelay(relayAddress, end.inbox, LARGEST_UP, { onMessage: hear, onChange });
  return {
    fragment: end.fragment,
    present: () => Object.fromEntries([...guests].filter(([, each]) => isHere(each)).map(([key, each]) => [key, each.isLarge])),
    // Python gives only the regions that have changed, or null for a phone that it has no room for.
    show(key, shown, isAnswered) {
      const guest = guests.get(key);
      if (!shown) return void (guest.facts = null);
      const { done, said, facts, regions } = shown;
      const isSame = !Object.keys(regions).length && JSON.stringify(facts) === JSON.stringify(guest.facts);
      Object.assign(guest, { done, said, facts });
      const regionOf = (name) => (name in regions ? { id: randomHex(4), html: regions[name], sentAt: 0 } : guest.regions.get(name));
      guest.regions = new Map(facts.names.map((name) => [name, regionOf(name)]));
      if (!isSame && !isAnswered) answer(guest);
    },
    unserved: () => [...guests].filter(([, each]) => !each.facts).map(([key]) => key),
    close(isForGood) {
      for (const guest of isForGood ? guests.values() : []) reply(guest, { state: "ended" });
      relay.close();
    },
  };
}
