// What a rule page gains from JavaScript: the players' own book, and its place inside the app.

import { all } from "./dom.js";
import { showOwnBook } from "./own-book.js";

showOwnBook();

const back = document.getElementById("go-back");

// Inside the app, pages add nothing to the browser's history, whose Back then closes the rules. The frame keeps the trail.
function stayInFrame(frame) {
  const close = () => parent.postMessage("annustar:close-rules", location.origin);
  const trail = () => JSON.parse(frame.dataset.trail ?? "[]");
  const go = (address, newTrail) => {
    frame.dataset.trail = JSON.stringify(newTrail);
    back.hidden = !newTrail.length;
    location.replace(address);
  };
  back.hidden = !trail().length;
  back.addEventListener("click", () => go(trail().at(-1), trail().slice(0, -1)));
  addEventListener("keydown", (event) => event.key === "Escape" && !event.target.value && close());
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.matches(".to-app")) close();
    else go(link.href, [...trail(), location.href]);
  });
}

if (frameElement) {
  stayInFrame(frameElement);
} else {
  // An installed app has no Back button of its own.
  back.hidden = !document.referrer.includes("/rules/");
  back.addEventListener("click", () => history.back());
}

document.getElementById("print")?.addEventListener("click", () => print());
addEventListener("beforeprint", () => all("details").forEach((details) => (details.open = true)));
