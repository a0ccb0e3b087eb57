// Play by tapping, as a table does, and time each tap until it is saved and laid out.
async ({ count, waitForFrames }) => {
  const onTheBoard = [
    '#damage [data-key="1"]', "#bar .lead", "#party-1 .marks button", '#damage [data-key="2"]', "#bar .lead",
    '#weather [aria-pressed="false"]', "#bar .lead", '#wind [aria-pressed="false"]', '#damage [data-key="1"]', "#top .undo", "#bar .lead",
    '[aria-label="Red: lose 1 HP"]', '[aria-label="Red: gain 1 HP"]',
  ];
  const times = [];
  window.benchTurn ??= 0;
  while (times.length < count) {
    const isOnBoard = document.documentElement.dataset.screen === "board";
    const button = document.querySelector(isOnBoard ? onTheBoard[window.benchTurn++ % onTheBoard.length] : "#bar .lead");
    const start = performance.now();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await null; // The journal is written in a microtask.
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (document.querySelector("#notices .bad")) throw new Error(document.querySelector("#notices").innerHTML);
    await new Promise((resume) => (waitForFrames ? requestAnimationFrame(() => setTimeout(resume, 50)) : setTimeout(resume)));
  }
  return times;
}
