// docs/hosting.md states these.

const KIB = 1024;
const MIB = 1024 * KIB;

export const TOPIC = /^annustar\/[0-9a-f]{32}\/([0-9a-f]{32}|tablet)$/;
export const PAYLOAD_BYTES = 256 * KIB;
export const PACKET_BYTES = PAYLOAD_BYTES + 128; // With its header and its topic.
export const PACKETS_A_SECOND = 500;
export const BYTES_A_SECOND = 8 * MIB;
export const BURST_SECONDS = 4; // What a stalled network held back arrives all at once.
export const UNREAD_BYTES = 2 * MIB;
export const SUBSCRIPTIONS = 4;
export const CONNECTIONS = 600;
export const KEEPALIVE_SECONDS = 60;
export const CONNECT_SECONDS = 10;
