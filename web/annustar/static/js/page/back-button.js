// The browser's Back closes one thing: there is an entry in its history for each that is open.
// Closing by hand leaves its entry for the next to use, since a step back by script could cut across a reload.

const depth = () => history.state?.depth ?? 0;
let lastDepth = depth();
let openCount = 0;

export function noteOpen(count) {
  openCount = count;
  while (depth() < count) history.pushState({ depth: depth() + 1 }, "");
  lastDepth = depth();
}

// A long fragment counts even if its first word is altered, so that it gets a refusal. A seat keeps its own.
export const hasLinkInAddress = () => /^#(link|(?!seat=).{20})/.test(location.hash);

// A link that is followed while the app is open makes an entry of its own, which its panel can use.
export function enterNewEntry() {
  history.replaceState({ depth: ++lastDepth }, "");
}

export function listenToBack(closeOne) {
  addEventListener("popstate", () => {
    if (hasLinkInAddress()) return;
    const isBack = depth() < lastDepth;
    lastDepth = depth();
    if (!isBack) return;
    if (openCount) closeOne();
    else history.back(); // The entry was a spent one: this Back meant to leave.
  });
}
