// Move on the clock by which the page tells a finger's bounce, in place of waiting.
(milliseconds) => {
  if (window.skew === undefined) {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const now = performance.now.bind(performance);
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return get.call(this) + window.skew;
      },
    });
    performance.now = () => now() + window.skew;
  }
  window.skew = (window.skew ?? 0) + milliseconds;
}
