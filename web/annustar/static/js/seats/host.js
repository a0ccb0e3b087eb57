// Seats on the tablet: this joins the phones' messages to Python, which runs their taps and draws their screens.

import { receiveGuests } from "./guests.js";
import { BEAT_MS } from "./limits.js";
import { randomHex } from "./sealing.js";
import { tabInCharge } from "./tabs.js";

// `site` is seats.json, and `redraw` has the tablet's own screen drawn again.
export function hostSeats({ site, device, python, redraw }) {
  const address = (device.isLocal && site.address) || device.address;
  const line = { link: "", is_connected: false, is_local: !site.address && device.isLocal, command: site.command ?? null };
  const charge = tabInCharge(randomHex(8), () => follow());
  let guests = null;
  let secret = "";
  let lastPresent = "";
  let isDue = false;
  let isOpening = false;
  // The tablet's panel shows the line and who is there.
  let hasNews = false;
  let redrawTimer;

  function redrawSoon() {
    redrawTimer ??= setTimeout(() => {
      redrawTimer = undefined;
      redraw();
    });
  }

  function exchange(more) {
    const [present, unserved] = [guests?.present() ?? {}, guests?.unserved() ?? []];
    const answer = JSON.parse(python(JSON.stringify({ secret, line, present, unserved, ...more })));
    lastPresent = JSON.stringify(present);
    if (answer.secret !== secret) return useCode(answer.secret, true);
    for (const [key, view] of Object.entries(answer.views)) guests.show(key, view, Boolean(more.heard));
  }

  function onHeard(key, browser, taps) {
    if (!charge.isOurs()) return useCode("", false);
    exchange({ heard: { key, browser, taps } });
    redrawSoon(); // The phone that tapped is answered first.
  }

  function onChange(isConnected) {
    line.is_connected = isConnected;
    follow(false, true);
  }

  function useCode(next, isForGood) {
    guests?.close(isForGood);
    secret = next;
    guests = secret ? receiveGuests(site.relay, secret, { onHeard, onChange }) : null;
    line.link = guests ? `${address}seat.html${guests.fragment}` : "";
    follow(false, true);
  }

  function draw() {
    if (!isDue) return;
    const [opens, tells] = [isOpening, hasNews || isOpening];
    isDue = isOpening = hasNews = false;
    if (charge.isOurs()) exchange({ opens });
    else if (guests) useCode("", false);
    if (tells) redrawSoon();
  }

  // The phones are drawn after the tablet's own frame. A hidden page has none.
  function follow(opens = false, isNews = false) {
    if (opens) charge.take();
    isOpening ||= opens;
    hasNews ||= isNews;
    if (isDue) return;
    isDue = true;
    if (document.hidden) setTimeout(draw);
    else requestAnimationFrame(() => setTimeout(draw));
  }

  setInterval(() => {
    if (guests && JSON.stringify(guests.present()) !== lastPresent) follow(false, true);
    draw();
  }, BEAT_MS);
  return { follow };
}
