// One topic on the broker. Nothing waits or queues here: what is lost is sent again by whoever still wants it sent.

import mqtt from "mqtt";
import { allowance } from "./limits.js";

const MESSAGES_A_SECOND = 500;
const REST_MS = 2000;
const OPTIONS = {
  protocolVersion: 4,
  keepalive: 5,
  connectTimeout: 4000,
  reconnectPeriod: 1000,
  reconnectOnConnackError: true,
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // The default is a worker from a blob, which our policy forbids.
};

export function openRelay(relay, topic, largest, { onMessage, onChange }) {
  const address = new URL(relay, location.href).href.replace(/^http/, "ws");
  const hasRoom = allowance(MESSAGES_A_SECOND);
  let client;
  let restTimer;
  let isConnected = false;

  function note(is) {
    if (is !== isConnected) onChange((isConnected = is));
  }

  function hangUp(isAbrupt) {
    clearTimeout(restTimer);
    client?.removeAllListeners().on("error", () => {}).end(isAbrupt || !isConnected);
    client = null;
    note(false);
  }

  // A flood would otherwise take the page's time.
  function hear(_, payload) {
    if (hasRoom()) return payload.length <= largest && onMessage(payload);
    hangUp(true);
    restTimer = setTimeout(dial, REST_MS);
  }

  function dial() {
    hangUp(true);
    const own = (client = mqtt.connect(address, { ...OPTIONS }));
    own.on("connect", () => own.subscribe(topic, (error) => own === client && note(!error)));
    own.on("message", hear).on("close", () => note(false)).on("error", () => {});
  }

  dial();
  return { dial, close: () => hangUp(false), publish: (to, payload) => isConnected && client.publish(to, payload) };
}
