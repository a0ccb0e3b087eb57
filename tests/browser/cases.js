// What is on show in one theme, as cases for each kind of axe's rules. A case holds what a theme or a window can change.
(theme) => {
  const { dataset } = document.documentElement;
  const before = dataset.theme;
  dataset.theme = theme;
  const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isOnShow = (node) => node.checkVisibility({ visibilityProperty: true });
  const kindOf = (node) => `${node.tagName}#${node.id}.${node.getAttribute("class")}`;
  const grounds = new Map([[null, ""]]);
  function groundOf(node) {
    if (!grounds.has(node)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(node);
      const own = [backgroundColor, backgroundImage, opacity].join();
      grounds.set(node, groundOf(node.parentElement) + (own === "rgba(0, 0, 0, 0),none,1" ? "" : own));
    }
    return grounds.get(node);
  }

  const cases = [];
  for (const node of [scope, ...scope.querySelectorAll("*")].filter(isOnShow)) {
    const [style, { width, height }] = [getComputedStyle(node), node.getBoundingClientRect()];
    cases.push(["markup", node.cloneNode().outerHTML, node.textContent.slice(0, 40), [...node.children].map(isOnShow)]);
    const text = node.value || [...node.childNodes].map((child) => child.data ?? "").join("").trim();
    if (text) {
      const isPassedOver = [!/\p{L}.*\p{L}|\d\d/u.test(text), height < 2, Boolean(node.closest(":disabled, [aria-disabled=true], svg"))];
      const size = [parseFloat(style.fontSize) >= 24, parseFloat(style.fontSize) >= 18.67 && style.fontWeight >= 700];
      cases.push(["colours", style.color, style.textShadow, groundOf(node), size, isPassedOver]);
    }
    if (node.matches("a")) cases.push(["colours", kindOf(node), style.color, style.textDecorationLine, getComputedStyle(node.parentElement).color]);
    if (node.matches(FOCUSABLE) && Math.min(width, height) < 24) {
      cases.push(["sizes", innerWidth, kindOf(node), kindOf(node.parentElement), [width, height].map((side) => Math.round(Math.min(side, 24)))]);
    }
    if (/auto|scroll/.test(style.overflow) && (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)) {
      cases.push(["sizes", kindOf(node), node.tabIndex, [...node.querySelectorAll(`:is(${FOCUSABLE}):not(:disabled)`)].some(isOnShow)]);
    }
  }
  if (before) dataset.theme = before;
  else delete dataset.theme;
  return [...new Set(cases.map((each) => each.join(" ")))].join("\0");
}
