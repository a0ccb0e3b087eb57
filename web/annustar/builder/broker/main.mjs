// aedes behind a WebSocket on a free loopback port, which it prints. Its argument is the folder node_modules.

import { createServer } from "node:http";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import * as limits from "./limits.mjs";
import { metered } from "./metered.mjs";

// The pipe closes however the parent ends, even by SIGKILL.
process.stdin.on("end", () => process.exit()).resume();

const require = createRequire(`${process.argv[2]}/`);
const { Aedes } = await import(pathToFileURL(require.resolve("aedes")));
const { parser } = require("mqtt-packet");
const { WebSocketServer } = require("ws");

// Nothing is kept, and only an exact topic can be heard. So a table learns nothing of the others.
const broker = await Aedes.createBroker({
  concurrency: 0, // No queue that all tables share.
  connectTimeout: limits.CONNECT_SECONDS * 1000,
  keepaliveLimit: limits.KEEPALIVE_SECONDS,
  preConnect(_client, { clean, will }, done) {
    done(clean && !will ? null : new Error("refused"), true);
  },
  authorizePublish(_client, { topic, qos, retain, payload }, done) {
    const isAllowed = limits.TOPIC.test(topic) && !qos && !retain && payload.length <= limits.PAYLOAD_BYTES;
    done(isAllowed ? null : new Error("refused"));
  },
  authorizeSubscribe(client, subscription, done) {
    const others = Object.keys(client.subscriptions).filter((topic) => topic !== subscription.topic);
    done(null, limits.TOPIC.test(subscription.topic) && others.length < limits.SUBSCRIPTIONS ? subscription : null);
  },
});

const server = createServer((_request, reply) => reply.writeHead(400, { Connection: "close" }).end());
server.maxConnections = limits.CONNECTIONS;
const sockets = new WebSocketServer({ server, maxPayload: limits.UNREAD_BYTES }); // A frame may hold several packets.
sockets.on("connection", (socket) => broker.handle(metered(socket, parser()))); // ws sets TCP_NODELAY.
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
