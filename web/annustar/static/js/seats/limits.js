// What the tablet and a phone both keep to. docs/seats.md lists them.

export const BEAT_MS = 1000;
// A phone that hasn't been heard for this long has dropped off, and a tap that is older is refused.
export const FRESH_MS = 5000;
export const LARGEST_UP = 24_000;
export const LARGEST_DOWN = 250_000;
export const LONGEST_TAP = 1000;
export const TAPS_IN_A_MESSAGE = 8;

// Each call takes one of so many in a second, and says whether there was one.
export function allowance(most) {
  let second = 0;
  let taken = 0;
  return () => {
    if (Math.abs(Date.now() - second) >= 1000) [second, taken] = [Date.now(), 0];
    return ++taken <= most;
  };
}
