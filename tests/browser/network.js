// A network that a test can spoil. It also notes what is sent, and each buzz.
{
  const network = (window.network = { sent: [], buzzes: 0, isDown: false, isHolding: false, held: [], times: 1 });
  navigator.vibrate = () => ++network.buzzes;
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      network.sockets = (network.sockets ?? 0) + 1;
      this.addEventListener("message", (event) => this.isLost() && event.stopImmediatePropagation());
    }

    // Lost Wi-Fi closes nothing: both ends just hear no more on that connection, for good.
    isLost() {
      return (this.wasLost ||= network.isDown);
    }

    send(data) {
      const isPublish = data[0] >> 4 === 3;
      const copy = data.slice();
      if (isPublish) network.sent.push(String.fromCharCode(...copy.slice(0, 90)).match(/annustar\/\w{32}\/(tablet|\w{32})/)?.[0]);
      if (isPublish) network.lastSize = copy.length;
      if (isPublish && network.isHolding) network.held.push(() => super.send(copy));
      else for (let time = 0; !this.isLost() && time < (isPublish ? network.times : 1); time++) super.send(copy);
    }
  };
  network.letGo = () => {
    network.isHolding = false;
    for (const send of network.held.splice(0)) send();
  };
}
