// Paint a part of the page on a canvas, so that one template and one stylesheet define both a screen and its picture.
// It knows text, borders, plain or top-to-bottom backgrounds, the parties' shapes, and SVG's simple shapes.

const SCALE = 2;
const numbersIn = (text) => text.match(/[\d.]+/g).map(Number);
const lengths = (node, ...names) => names.map((each) => node[each].baseVal.value);

function shaded(pen, line, stops) {
  const gradient = pen.createLinearGradient(...line);
  for (const stop of stops) gradient.addColorStop(...stop);
  return gradient;
}

function paintBox(pen, node, style) {
  const { x, y, width, height } = node.getBoundingClientRect();
  const border = parseFloat(style.borderTopWidth);
  const inset = style.clipPath.startsWith("inset") ? (width * numbersIn(style.clipPath)[0]) / 100 : border / 2;
  const colours = style.backgroundImage.match(/(rgba?|color)\([^)]*\)/g);
  pen.beginPath();
  if (style.clipPath.startsWith("polygon")) {
    for (const [across, down] of style.clipPath.split(",").map(numbersIn)) pen.lineTo(x + (width * across) / 100, y + (height * down) / 100);
  } else pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, parseFloat(style.borderTopLeftRadius));
  pen.fillStyle = colours ? shaded(pen, [0, y, 0, y + height], colours.map((colour, at) => [at / (colours.length - 1), colour])) : style.backgroundColor;
  pen.fill();
  if (border) Object.assign(pen, { lineWidth: border, strokeStyle: style.borderTopColor }).stroke();
}

// Line by line, where the browser broke them.
function paintText(pen, node, style) {
  const lines = [];
  for (const { 0: letter, index } of node.data.matchAll(/\S/gu)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = [...range.getClientRects()].at(-1);
    if (box && !(box.top < lines.at(-1)?.middle)) lines.push({ range, top: box.top, middle: box.top + box.height / 2 });
    else lines.at(-1)?.range.setEnd(node, index + letter.length);
  }
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(pen, { fillStyle: style.color, direction: style.direction, textAlign: "left" });
  for (const line of lines) {
    const boxes = [...line.range.getClientRects()].filter((box) => box.width);
    const left = Math.min(...boxes.map((box) => box.left));
    const text = String(line.range).replace(/\s+/g, " ");
    pen.fillText(text, left, line.top + pen.measureText(text).fontBoundingBoxAscent, Math.max(...boxes.map((box) => box.right)) - left);
  }
}

function inkOf(pen, ink, node) {
  const id = ink.match(/#[\w-]+/)?.[0];
  if (!id) return ink;
  const gradient = node.ownerSVGElement.querySelector(id) ?? document.querySelector(id);
  const stops = [...gradient.children].map((stop) => [stop.offset.baseVal, getComputedStyle(stop).stopColor]);
  if (gradient.hasAttribute("gradientUnits")) return shaded(pen, lengths(gradient, "x1", "y1", "x2", "y2"), stops);
  const { x, y, width, height } = node.getBBox();
  const part = (end) => Number(gradient.getAttribute(end));
  return shaded(pen, [x + width * part("x1"), y + height * part("y1"), x + width * part("x2"), y + height * part("y2")], stops);
}

function paintShape(pen, node, style) {
  const path = new Path2D(node.getAttribute("d") ?? (node.matches("line") ? `M${lengths(node, "x1", "y1", "x2", "y2")}` : ""));
  if (node.matches("circle")) path.arc(...lengths(node, "cx", "cy", "r"), 0, 2 * Math.PI);
  if (node.matches("rect")) path.roundRect(...lengths(node, "x", "y", "width", "height", "rx"));
  const { a, b, c, d, e, f } = node.getScreenCTM();
  pen.transform(a, b, c, d, e, f);
  Object.assign(pen, { lineWidth: parseFloat(style.strokeWidth), lineCap: style.strokeLinecap, lineJoin: style.strokeLinejoin });
  if (style.fill !== "none") Object.assign(pen, { fillStyle: inkOf(pen, style.fill, node), globalAlpha: style.fillOpacity }).fill(path, style.fillRule);
  if (style.stroke !== "none") Object.assign(pen, { strokeStyle: inkOf(pen, style.stroke, node), globalAlpha: style.strokeOpacity }).stroke(path);
}

function paint(pen, node) {
  const style = getComputedStyle(node instanceof Text ? node.parentElement : node);
  if (style.display === "none") return;
  pen.save();
  if (node instanceof Text) paintText(pen, node, style);
  else if (node instanceof HTMLElement) paintBox(pen, node, style);
  else if (node instanceof SVGGeometryElement) paintShape(pen, node, style);
  pen.restore();
  for (const child of node.childNodes) paint(pen, child);
}

// A copy is laid out at the picture's own size. Nothing is awaited, since a share sheet opens only just after a tap.
export function pictureOf(part, fileName) {
  const copy = Object.assign(part.cloneNode(true), { className: "pictured" });
  copy.querySelector("#toast")?.remove();
  document.body.append(copy);
  try {
    const { x, y, width, height } = copy.getBoundingClientRect();
    const canvas = Object.assign(document.createElement("canvas"), { width: width * SCALE, height: height * SCALE });
    const pen = canvas.getContext("2d");
    pen.setTransform(SCALE, 0, 0, SCALE, -x * SCALE, -y * SCALE);
    paint(pen, copy);
    const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (letter) => letter.charCodeAt(0));
    return new File([bytes], fileName, { type: "image/png" });
  } finally {
    copy.remove();
  }
}
