// Move on the clock by which the page tells a finger's bounce, in place of waiting.
// Once `window.stoppedAt` is set, nothing else moves it.
(milliseconds) => {
  if (window.skew === undefined) {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const now = performance.now.bind(performance);
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return (window.stoppedAt ?? get.call(this)) + window.skew;
      },
    });
    performance.now = () => (window.stoppedAt ?? now()) + window.skew;
  }
  window.skew = (window.skew ?? 0) + milliseconds;
}
