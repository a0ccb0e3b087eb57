// A WebSocket as the stream that aedes wants, which hangs up on a client that is over a limit. aedes has none of these.

import { Duplex } from "node:stream";
import * as limits from "./limits.mjs";

const LEAST_FRAME_BYTES = 512; // A frame is work, however little it holds.

/** A function that spends of an allowance, and says whether there was enough. */
function allowance(perSecond) {
  const most = perSecond * limits.BURST_SECONDS;
  let left = most;
  let then = performance.now();
  return (cost) => {
    const now = performance.now();
    left = Math.min(most, left + ((now - then) / 1000) * perSecond) - cost;
    then = now;
    return left >= 0;
  };
}

export function metered(socket, parser) {
  const spendPackets = allowance(limits.PACKETS_A_SECOND);
  const spendBytes = allowance(limits.BYTES_A_SECOND);
  const stream = new Duplex({
    read() {},
    // It never waits for the client, so that a slow one holds up nobody who writes to it.
    writev(parts, done) {
      socket.send(Buffer.concat(parts.map((part) => part.chunk)));
      if (isBehind()) hangUp();
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  const hangUp = () => stream.destroy();
  const isBehind = () => socket.bufferedAmount > limits.UNREAD_BYTES;
  const admits = (frame) => !stream.destroyed && spendBytes(Math.max(frame.length, LEAST_FRAME_BYTES));

  parser.on("error", hangUp).on("packet", (packet) => {
    const topics = packet.subscriptions ?? packet.unsubscriptions ?? [];
    if (packet.length > limits.PACKET_BYTES || !spendPackets(Math.max(topics.length, 1))) hangUp();
  });
  socket.on("error", hangUp).on("close", () => stream.push(null));
  for (const kind of ["ping", "pong"]) socket.on(kind, (frame) => (!admits(frame) || isBehind()) && hangUp());
  socket.on("message", (frame) => {
    // The parser says how much it holds of a packet that is still unfinished.
    if (!admits(frame) || parser.parse(frame) > limits.PACKET_BYTES) hangUp();
    if (!stream.destroyed) stream.push(frame);
  });
  return stream;
}
