// Put this device's book in place of the one that the page was built with.

import { factOf, isAmong, ownTables } from "./book.js";
import { STANDINGS, all, make, mark } from "./dom.js";

function showTable(table, { headings, rows }) {
  const cellOf = (content, column) => {
    const cell = make("td", {}, content);
    if (headings.length > 3 && headings[column]) cell.dataset.heading = headings[column];
    return cell;
  };
  const lines = rows.flatMap(({ cells, note, standing }) => [
    make("tr", {}, ...[...cells, mark(standing)].map(cellOf)),
    ...(note ? [make("tr", { className: "row-note" }, make("td", { colSpan: cells.length + 1 }, make("p", {}, note)))] : []),
  ]);
  table.tHead.rows[0].replaceChildren(...[...headings, "Source"].map((heading) => make("th", { scope: "col" }, heading)));
  table.tBodies[0].replaceChildren(...lines);
}

function showFaces({ rows }) {
  const byName = new Map(rows.map((row) => [row.cells[1], row]));
  const withRows = (attribute) =>
    all(`[${attribute}]`)
      .map((node) => [node, byName.get(node.getAttribute(attribute))])
      .filter(([, row]) => row);
  for (const [face, { cells, standing }] of withRows("data-face")) {
    face.className = `face ${standing}`;
    face.firstElementChild.textContent = cells[0];
    face.lastElementChild.textContent = ` (${STANDINGS[standing]}) `;
  }
  for (const [place, { standing }] of withRows("data-face-standing")) place.replaceChildren(mark(standing));
  for (const [place, { note }] of withRows("data-face-note")) {
    place.hidden = !note;
    place.lastElementChild.textContent = note ?? "";
  }
  const faceOf = (item) => Number(item.querySelector("[data-face] b")?.textContent ?? Infinity);
  for (const list of all("[data-by-face]")) list.append(...[...list.children].sort((a, b) => faceOf(a) - faceOf(b)));
}

function showFacts() {
  for (const node of all("[data-fact]")) node.textContent = factOf(ownTables, node.dataset.fact) ?? node.textContent;
  for (const node of all("[data-when]")) {
    const value = factOf(ownTables, node.dataset.when);
    if (value !== undefined) node.hidden = !isAmong(value, node.dataset.among);
  }
}

export function showOwnBook() {
  for (const table of all("[data-table]")) {
    const own = ownTables[table.dataset.table];
    if (own) showTable(table, own);
  }
  if (ownTables.breaker) showFaces(ownTables.breaker);
  showFacts();
}
