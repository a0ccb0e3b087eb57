// `window.annustar`, our one global: all that Python and the rule pages can reach.

import { goLive } from "./live.js";
import { finishStart } from "./start.js";
import { store, tabStore } from "./store.js";

export function openBridge() {
  window.annustar = {
    // For Python: localStorage and sessionStorage.
    store,
    tabStore,
    // Python calls this once, with its function that takes a tap and gives what the page must change, both as JSON.
    goLive(python) {
      goLive(python);
      finishStart();
    },
    // Python puts a function here, which takes the archive of Seats, and gives `exchange` of its `Seats`.
    openSeats: undefined,
    // Python puts a function here, which gives a rule page the tables of the match in play, as JSON.
    shownTables: undefined,
  };
}
