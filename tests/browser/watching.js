// Note every tap that reaches Python and its answer, and let a test move the events' clock on.
window.watched = { taps: [], update: null, skew: 0 };
const realTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return realTime.call(this) + window.watched.skew;
  },
});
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
        window.watched.update = JSON.parse(answer);
        return answer;
      });
  },
});
