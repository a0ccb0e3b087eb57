// What axe finds by these rules, in one theme.
async ({ theme, rules }) => {
  const { dataset } = document.documentElement;
  const [before, sheets] = [dataset.theme, [...document.adoptedStyleSheets]];
  dataset.theme = theme;
  document.adoptedStyleSheets = []; // Painted, since axe passes over what can't be seen.
  // A long form or board scrolls under its bars, and axe would take a control that is half way there for a small one.
  const bars = document.querySelectorAll("#panel:has(.sheet) :is(.panel-head, footer), #top, #sky, #go, #night .foot");
  for (const bar of bars) bar.style.position = "static";
  // These lie unseen over the screen on show, and axe would pass over the colours beneath them.
  const layers = [...document.querySelectorAll("#board, #night, #scene, #reveal")].filter((layer) => layer.id !== dataset.screen);
  for (const layer of layers) layer.style.visibility = "hidden";
  const options = { runOnly: rules, resultTypes: ["violations"], iframes: false, preload: false, selectors: false };
  const { violations } = await window.axe.run(options);
  for (const bar of bars) bar.style.position = "";
  for (const layer of layers) layer.style.visibility = "";
  document.adoptedStyleSheets = sheets;
  if (before) dataset.theme = before;
  else delete dataset.theme;
  return violations.flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.html.slice(0, 120)}`));
}
