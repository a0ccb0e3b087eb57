// What a rule page gains from JavaScript: the players' own tables, and its place inside the app.

const STANDINGS = { book: "Book", own: "Your book", "stand-in": "Stand-in" };
const all = (selector) => [...document.querySelectorAll(selector)];
const make = (tag, properties = {}, ...children) => {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
};
const mark = (standing) => make("span", { className: `standing ${standing}` }, STANDINGS[standing]);

function ownTables() {
  const ofTheMatch = parent !== window && parent.annustar?.shownTables?.();
  return ofTheMatch ? JSON.parse(ofTheMatch) : JSON.parse(localStorage.getItem("annustar:tables"))?.shown;
}

function showTables(tables) {
  for (const table of all("[data-table]")) {
    const rows = tables[table.dataset.table].rows.map(({ cells, standing }) =>
      make("tr", {}, ...[...cells, mark(standing)].map((cell) => make("td", {}, cell))),
    );
    table.tBodies[0].replaceChildren(...rows);
  }
  for (const die of all("[data-die]")) die.textContent = `d${tables[die.dataset.die].die}`;
  const rowOf = (name) => tables.breaker.rows.find(({ cells }) => cells[1] === name);
  for (const face of all("[data-face]")) {
    const { cells, standing } = rowOf(face.dataset.face);
    face.className = `face ${standing}`;
    face.firstElementChild.textContent = cells[0];
    face.lastElementChild.textContent = ` (${STANDINGS[standing]}) `;
  }
  for (const place of all("[data-face-standing]")) place.replaceChildren(mark(rowOf(place.dataset.faceStanding).standing));
  const faceOf = (item) => Number(item.querySelector("[data-face] b")?.textContent ?? Infinity);
  for (const list of all("[data-by-face]")) list.append(...[...list.children].sort((a, b) => faceOf(a) - faceOf(b)));
}

try {
  const tables = ownTables();
  if (tables) showTables(tables);
} catch {
  // Storage is blocked or damaged. The stand-ins stay, marked as such.
}

if (parent !== window) {
  const close = () => parent.postMessage("annustar:close-rules", location.origin);
  document.querySelector(".to-app").addEventListener("click", (event) => (event.preventDefault(), close()));
  addEventListener("keydown", (event) => event.key === "Escape" && !event.target.value && close());
}

// An installed app has no Back button of its own.
const back = document.getElementById("go-back");
back.hidden = !document.referrer.includes("/rules/");
back.addEventListener("click", () => history.back());

document.getElementById("print")?.addEventListener("click", () => print());
addEventListener("beforeprint", () => all("details").forEach((details) => (details.open = true)));
