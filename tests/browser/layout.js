// What is clipped, sticks out, or lies on top of something else, on the screen or in the open panel.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (node) => `${node.id || node.className || node.tagName}: ${node.textContent.trim().slice(0, 30)}`;
  const nodes = [...scope.querySelectorAll(":not(svg *, option, .unseen)")].filter((node) => node.checkVisibility());
  const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflowX);
  const mayScrollSideways = ".scrolls, input, select, textarea";
  const faults = [];
  for (const node of [scope, ...nodes]) {
    if (!node.clientWidth || node.matches(mayScrollSideways) || node.matches("svg")) continue;
    const isCutOnPurpose = getComputedStyle(node).textOverflow === "ellipsis";
    if (node.scrollWidth > node.clientWidth + 2 && !isCutOnPurpose) faults.push(`too wide: ${name(node)}`);
    const holdsText = node.matches("button:not(.standing), section, .party-card, #lines, #picture");
    if (holdsText && !scrolls(node) && node.scrollHeight > node.clientHeight + 3) faults.push(`too tall: ${name(node)}`);
  }
  // What has scrolled out of its box, or under a heading that stays put, overlaps nothing.
  const layer = (node) => {
    while (node !== scope && !scrolls(node) && getComputedStyle(node).position !== "sticky") node = node.parentElement;
    return node;
  };
  const controls = nodes.filter((node) => node.matches("button, input, select, .button"));
  const boxes = controls.map((node) => ({ node, layer: layer(node), box: node.getBoundingClientRect() }));
  for (const [index, { node, layer, box }] of boxes.entries()) {
    for (const other of boxes.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (layer === other.layer && across > 1 && down > 1) faults.push(`${name(node)} overlaps ${name(other.node)}`);
    }
    const isSmall = Math.min(box.width, box.height) < 43.5;
    if (isSmall && !node.matches(".standing, .check input")) faults.push(`too small: ${name(node)}`);
  }
  return faults;
}
