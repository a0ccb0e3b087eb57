// A fake clock for one tab's timers. Playwright's own would stay in a shared profile for good.
{
  const [set, clear] = [setTimeout, clearTimeout];
  const pending = new Map();

  function ring(id) {
    const { act } = pending.get(id);
    window.clearTimeout(id);
    act();
  }

  window.setTimeout = (act, milliseconds = 0, ...rest) => {
    const id = set(() => ring(id), milliseconds);
    pending.set(id, { act: () => act(...rest), due: Date.now() + milliseconds });
    return id;
  };
  window.clearTimeout = (id) => (pending.delete(id), clear(id));
  window.skipTime = (milliseconds) => {
    for (const [id, timer] of [...pending].sort(([, one], [, other]) => one.due - other.due)) {
      if (pending.has(id) && (timer.due -= milliseconds) <= Date.now()) ring(id);
    }
  };
}
