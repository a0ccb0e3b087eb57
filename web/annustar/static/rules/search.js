// The search box, which answers as one types.

import { make, mark } from "./dom.js";

const [box, status, results] = ["search", "search-status", "search-results"].map((id) => document.getElementById(id));
const loadFinder = () => import("./finder.js");

function card({ address, kind, title, text, page, standing }) {
  const heading = make("b", {}, [page, kind === "ruling" ? "" : title].filter(Boolean).join(": "));
  // A row's words are the players' own, and stay as they typed them.
  const note = make("span", { className: "note" }, standing ? text : text.replace(/\bRuling\b/g, "(Ruling)"));
  return make("li", {}, make("a", { href: address }, make("span", {}, heading, " ", standing ? mark(standing) : "", note)));
}

async function show() {
  const { find } = await loadFinder();
  const query = box.value.trim();
  const found = query ? find(query) : [];
  results.hidden = !query;
  document.querySelector("article").hidden = Boolean(query);
  results.querySelector("ol").replaceChildren(...found.map(card));
  if (query) scrollTo(0, 0);
  status.textContent = !query ? "" : found.length ? `${found.length} found, best first.` : "Nothing found. Try another word.";
}

box.addEventListener("input", show);
box.addEventListener("focus", loadFinder);
box.addEventListener("keydown", (event) => event.key === "Enter" && results.querySelector("a")?.click());
// A result may lie on this very page, which then has to come back into view.
results.addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  [box.value, status.textContent, results.hidden, document.querySelector("article").hidden] = ["", "", true, false];
});
if (box.value) show();
