// Fetch Seats once their panel is opened, or if this device has some from before. Nothing else does.

import { fetched } from "../runtime/fetched.js";
import { device } from "./device.js";
import { root } from "./dom.js";
import { storedText } from "./store.js";
import { send } from "./taps.js";

const RETRY_MS = 3000;
let host;
let isLoading = false;
let isOnShow = false;
let failures = 0;

async function start() {
  const site = await (await fetched("seats.json", { cache: "no-store" })).json();
  if (!site.relay) return send("refresh", { seatsTrouble: "relay" });
  const folder = new URL(root.dataset.seats, location.href);
  // A browser remembers an import that failed.
  const [{ hostSeats }, archive] = await Promise.all([import(`${folder}host.js?${failures}`), fetched(`${folder}seats.zip`)]);
  const python = window.annustar.openSeats(new Uint8Array(await archive.arrayBuffer()));
  host = hostSeats({ site, device: device(), python, redraw: () => send("refresh") });
  host.follow(isOnShow);
}

async function load() {
  if (host || isLoading || !(isOnShow || storedText("seats"))) return;
  isLoading = true;
  try {
    await start();
  } catch {
    if (!failures++) send("refresh", { seatsTrouble: "fetching" });
    await new Promise((done) => setTimeout(done, RETRY_MS));
    setTimeout(load);
  }
  isLoading = false;
}

export function tellSeats({ panel }) {
  const opens = panel === "seats" && !isOnShow;
  isOnShow = panel === "seats";
  if (host) host.follow(opens);
  else if (opens) load();
}

export function resumeSeats() {
  load();
  // They may have begun in another tab, which has been closed since.
  document.addEventListener("visibilitychange", load);
}
