// The Main Board by keyboard. It is one tab stop, and keeps no state in the page, so a redraw can't upset it.

const SEATS = 4;

const buttonsOf = (track) => [...track.querySelectorAll("[role=button]")];
const around = (items, index) => items[(index + items.length) % items.length];

function nextTrack(board, track, direction) {
  const tracks = [...board.querySelectorAll(".mb-track")].filter((each) => buttonsOf(each).length);
  return buttonsOf(around(tracks, tracks.indexOf(track) + direction))[0];
}

function nextStart(board, button, direction) {
  const ring = buttonsOf(board.querySelector(".mb-track"));
  const betweenStarts = ring.length / SEATS;
  const seat = ring.indexOf(button) / betweenStarts;
  if (seat < 0) return ring[0];
  return around(ring, (direction > 0 ? Math.floor(seat) + 1 : Math.ceil(seat) - 1) * betweenStarts);
}

function destination(board, button, key) {
  const track = button.closest(".mb-track");
  const buttons = buttonsOf(track);
  switch (key) {
    case "ArrowRight": return around(buttons, buttons.indexOf(button) + 1);
    case "ArrowLeft": return around(buttons, buttons.indexOf(button) - 1);
    // From a piece, down leads to the place on which it stands.
    case "ArrowDown": return button.dataset.on ? board.getElementById(button.dataset.on) : nextTrack(board, track, 1);
    case "ArrowUp": return nextTrack(board, track, -1);
    case "PageDown": return nextStart(board, button, 1);
    case "PageUp": return nextStart(board, button, -1);
    case "Home": return buttons[0];
    case "End": return buttons.at(-1);
    default: return null;
  }
}

function onKey(event) {
  const button = event.target.closest?.(".main-board [role=button]");
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  const board = button.ownerSVGElement;
  if (event.key === "Tab") {
    // The tab stop comes first in the picture: going back from there leaves it in one press.
    if (event.shiftKey) board.querySelector("[tabindex='0']").focus({ preventScroll: true });
  } else if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    if (!event.repeat) button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else {
    const next = destination(board, button, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
}

// On a small screen, the keys can lead out of the part that is zoomed to.
function keepFocusInSight({ target }) {
  if (!target.matches?.(".placing .main-board [role=button]")) return;
  const frame = target.ownerSVGElement.getBoundingClientRect();
  const { x, y, width, height } = target.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  if (across > frame.left && across < frame.right && down > frame.top && down < frame.bottom) return;
  target.closest(".placing").querySelector("[data-zooms-out]").click();
}

export function listenToMainBoardKeys() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("keyup", keepFocusInSight);
}
