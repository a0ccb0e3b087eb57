// Search as one types, over the passages that the build cut from these pages.

const MOST_RESULTS = 20;
const WEIGHTS = { page: 6, term: 1.5, table: 1.2, question: 1.1 };
const SMALL_WORDS = new Set("a an and are can do does for how i if in is it my of on the to what when who".split(" "));
const [box, status, results] = ["search", "search-status", "search-results"].map((id) => document.getElementById(id));
let loading;

const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const wordsOf = (text) => plain(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);

async function makeIndex() {
  const [{ default: MiniSearch }, { default: passages }] = await Promise.all([import("./minisearch.js"), import("./passages.js")]);
  const index = new MiniSearch({
    fields: ["title", "names", "page", "text"],
    tokenize: wordsOf,
    searchOptions: {
      boost: { title: 3, names: 3 },
      boostDocument: (id) => WEIGHTS[passages[id].kind] ?? 1,
      prefix: true,
      // Two letters swapped are two edits.
      fuzzy: (word) => (word.length > 4 ? 2 : word.length > 3 ? 1 : 0),
      weights: { fuzzy: 0.3, prefix: 0.6 },
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  return (query) => {
    const words = wordsOf(query);
    const telling = words.filter((word) => !SMALL_WORDS.has(word));
    const wanted = (telling.length ? telling : words).join(" ");
    const withAll = index.search(wanted, { combineWith: "AND" });
    return (withAll.length ? withAll : index.search(wanted)).slice(0, MOST_RESULTS).map(({ id }) => passages[id]);
  };
}

function card({ address, kind, title, text, page }) {
  const [item, link, body, name, note] = ["li", "a", "span", "b", "span"].map((tag) => document.createElement(tag));
  link.href = address;
  name.textContent = [page, kind === "ruling" ? "" : title].filter(Boolean).join(": ");
  Object.assign(note, { className: "note", textContent: text.replace(/\bRuling\b/g, "(Ruling)") });
  body.append(name, " ", note);
  link.append(body);
  item.append(link);
  return item;
}

async function show() {
  const find = await (loading ??= makeIndex());
  const query = box.value.trim();
  const found = query ? find(query) : [];
  results.hidden = !query;
  document.querySelector("article").hidden = Boolean(query);
  results.querySelector("ol").replaceChildren(...found.map(card));
  status.textContent = !query ? "" : found.length ? `${found.length} found, best first.` : "Nothing found. Try another word.";
}

box.addEventListener("input", show);
box.addEventListener("focus", () => (loading ??= makeIndex()));
box.addEventListener("keydown", (event) => event.key === "Enter" && results.querySelector("a")?.click());
// A result may lie on this very page, which then has to come back into view.
results.addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  [box.value, status.textContent, results.hidden, document.querySelector("article").hidden] = ["", "", true, false];
});
if (box.value) show();
