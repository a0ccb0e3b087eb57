// More and more tables of four on one broker. Arguments: the broker's node_modules, its address, and a step's seconds.

import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { CONNECTIONS } from "../../web/annustar/builder/broker/limits.mjs";

const [modules, address, seconds] = process.argv.slice(2);
const require = createRequire(`${modules}/`);
const { generate, parser } = require("mqtt-packet");
const WebSocket = require("ws");

const PHONES = 4;
const MOST_TABLES = Math.floor(CONNECTIONS / (PHONES + 1));
const STEPS = 8;
const SLOWEST_MS = 100;
const [HELLO, TAP] = [0, 1];

const id = () => randomBytes(16).toString("hex");
const times = [[], []]; // There and back, for each kind.
let underWay = 0;

/** Resolves to a function that publishes, once the subscription stands. */
function connect(topic, onMessage) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address, "mqtt");
    const send = (packet) => socket.send(generate(packet));
    const publish = (to, payload) => {
      underWay++;
      send({ cmd: "publish", topic: to, payload });
    };
    const packets = parser().on("packet", ({ cmd, payload }) => {
      if (cmd === "connack") send({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic, qos: 0 }] });
      if (cmd === "suback") resolve(publish);
      if (cmd === "publish") {
        underWay--;
        onMessage(payload, publish);
      }
    });
    socket.on("open", () => send({ cmd: "connect", clientId: id(), keepalive: 30 }));
    socket.on("message", (frame) => packets.parse(frame));
    socket.on("error", reject).on("close", reject);
  });
}

/** A message begins with its kind, the phone that asked, and when. An answer repeats them. */
function message(size, kind, phone) {
  const bytes = Buffer.alloc(size).fill(Buffer.of(kind, phone), 0, 2);
  bytes.writeDoubleBE(performance.now(), 2);
  return bytes;
}

const answer = (size, asked) => Buffer.concat([asked.subarray(0, 10)], size);

/** Resolves to what the table does once in each second. */
async function openTable() {
  const table = `annustar/${id()}`;
  const seats = Array.from({ length: PHONES }, () => `${table}/${id()}`);
  await connect(`${table}/tablet`, (asked, publish) => {
    if (asked[0] === HELLO) publish(seats[asked[1]], answer(150, asked));
    else for (const seat of seats) publish(seat, answer(8000, asked));
  });
  const hear = (phone) => (bytes) => bytes[1] === phone && times[bytes[0]].push(performance.now() - bytes.readDoubleBE(2));
  const phones = await Promise.all(seats.map((seat, phone) => connect(seat, hear(phone))));
  const say = (kind, phone) => phones[phone](`${table}/tablet`, message(200, kind, phone));
  return [...phones.map((_, phone) => () => say(HELLO, phone)), () => say(TAP, Math.floor(Math.random() * PHONES))];
}

async function repeat(deed) {
  const start = performance.now() + Math.random() * 1000;
  for (let second = 0; second < seconds; second++) {
    await sleep(Math.max(0, start + second * 1000 - performance.now()));
    deed();
  }
}

/** The 95th percentile of the slower kind of message. */
async function play(tables) {
  for (const each of times) each.length = 0;
  await Promise.all(tables.flat().map(repeat));
  for (let waits = 0; underWay && waits < 100; waits++) await sleep(50);
  return Math.max(...times.map((each) => each.sort((a, b) => a - b)[Math.ceil(each.length * 0.95) - 1]));
}

async function measure() {
  const tables = [];
  let carried = { tables: 0, p95_ms: null };
  for (let step = 1; step <= STEPS; step++) {
    const wanted = Math.round((MOST_TABLES * step) / STEPS);
    const stoppedBy = (fault) => ({ ...carried, stopped_by: `${fault} at ${wanted} tables` });
    try {
      while (tables.length < wanted) tables.push(await openTable());
    } catch {
      return stoppedBy("a refused connection");
    }
    const p95 = await play(tables);
    if (underWay) return stoppedBy("lost messages");
    if (p95 >= SLOWEST_MS) return stoppedBy(`a 95th percentile of ${Math.round(p95)} ms`);
    carried = { tables: wanted, p95_ms: Math.round(p95 * 10) / 10 };
  }
  return { ...carried, stopped_by: `the limit of ${CONNECTIONS} connections` };
}

process.stdout.write(JSON.stringify(await measure()), () => process.exit());
