// The book that this device plays by, where it has one: that of the match in play, or else the one for new matches.

import { STANDINGS } from "./dom.js";

const isRow = (row) => Array.isArray(row.cells) && row.standing in STANDINGS;
const isTable = (table) => Array.isArray(table.headings) && table.rows.every(isRow);

function read() {
  try {
    const ofTheMatch = parent !== window && parent.annustar?.shownTables?.();
    const tables = ofTheMatch ? JSON.parse(ofTheMatch) : JSON.parse(localStorage.getItem("annustar:tables")).shown;
    return Object.values(tables).every(isTable) ? tables : {};
  } catch {
    return {}; // There is none, or storage is blocked or damaged. The site's book stays.
  }
}

export const ownTables = read();

// A fact is named like "board.ring". Format 1 stored none, only a table's die.
export function factOf(tables, fact) {
  const [id, key] = fact.split(".");
  const table = tables[id];
  return table && { dice: table.dice ?? `d${table.die}`, ...table.facts }[key];
}

export const isAmong = (value, values) => values.split(" ").includes(value);
