// Note every tap that reaches Python, and its answer.
window.watched = { taps: [], update: null };
let bridge;
Object.defineProperty(window, "annustar", {
  get: () => bridge,
  set(given) {
    const { goLive } = given;
    bridge = given;
    bridge.goLive = (python) =>
      goLive((tap, file) => {
        const answer = python(tap, file);
        window.watched.taps.push(JSON.parse(tap));
        window.watched.update = { ...JSON.parse(answer), regions: undefined };
        return answer;
      });
  },
});
