// What axe finds in one theme. `seen` notes what each earlier run on this screen had on show.
async ({ theme, seen }) => {
  const ALL = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The other rules read the markup of what is on show, and neither colours nor sizes.
  const OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"];
  const { dataset } = document.documentElement;
  const before = dataset.theme;
  dataset.theme = theme;
  const isOnShow = (node) => Number(node.checkVisibility({ visibilityProperty: true }));
  const onShow = [...document.querySelectorAll("*")].map(isOnShow).join("");
  // A long form scrolls under its bars, and axe would take a control that is half way there for a small one.
  const bars = document.querySelectorAll("#panel:has(.sheet) :is(.panel-head, footer)");
  for (const bar of bars) bar.style.position = "static";
  const runOnly = seen.includes(onShow) ? OF_LOOKS : ALL;
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], iframes: false });
  for (const bar of bars) bar.style.position = "";
  if (before) dataset.theme = before;
  else delete dataset.theme;
  return [onShow, violations.flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.html.slice(0, 120)}`))];
}
