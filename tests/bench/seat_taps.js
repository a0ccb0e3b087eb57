// Time these taps until their result is laid out. On a seat, that is once the tablet has answered.
async ({ names, pause }) => {
  const root = document.documentElement;
  const times = [];
  for (const name of names) {
    const control = [...document.querySelectorAll("button")].find((each) => (each.ariaLabel ?? each.textContent) === name && each.checkVisibility());
    const start = performance.now();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => {
      const watcher = new MutationObserver(() => "waiting" in root.dataset || done(watcher.disconnect()));
      if ("waiting" in root.dataset) watcher.observe(root, { attributes: true });
      else done();
    });
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (document.getElementById("toast").textContent) throw new Error(document.getElementById("toast").textContent);
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, pause)));
  }
  return times;
}
