// Open the big screen, and keep it up to date. Python draws it only while one is watching.

import { ANYONE_WATCHING, NOT_WATCHING, WATCHING, channel } from "./channel.js";
import { root } from "./dom.js";
import { send } from "./taps.js";

const tab = Math.random();

export function openBigScreen() {
  send("big_screen_opened", { has_opened: Boolean(window.open("big-screen.html", "annustar-big-screen", "popup,width=1280,height=720")) });
}

export function showOnBigScreen({ html, is_tapped: isTapped }) {
  const { theme, night } = root.dataset;
  channel.postMessage({ html, isTapped, tab, theme: theme === "light" && night !== undefined ? "dark" : theme });
}

export function listenToBigScreen() {
  if (!channel) return;
  channel.addEventListener("message", ({ data }) => {
    if (data === WATCHING || data === NOT_WATCHING) send("refresh", { isWatched: data === WATCHING });
    if (data.isThere === tab) channel.postMessage({ tab });
    if (data === NOT_WATCHING) channel.postMessage(ANYONE_WATCHING); // There may be a second one.
  });
  addEventListener("pagehide", () => channel.postMessage({ gone: tab }));
  addEventListener("pageshow", () => channel.postMessage(ANYONE_WATCHING));
  channel.postMessage(ANYONE_WATCHING);
}
