// Make a box's text smaller, by its `--scale`, until it fits.

const STEP = 0.04;
const LEAST_ON_THE_BIG_SCREEN = 0.4;

// False if it doesn't fit even at the least.
export function shrinkToFit(box, least, fits) {
  for (let scale = 1; scale >= least; scale -= STEP) {
    box.style.setProperty("--scale", scale);
    if (fits()) return true;
  }
  return false;
}

export function fitBigScreen() {
  for (const box of document.querySelectorAll("#big-screen [data-fits]")) {
    shrinkToFit(box, LEAST_ON_THE_BIG_SCREEN, () => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1);
  }
}
