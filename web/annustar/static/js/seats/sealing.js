// Who can read and write what. docs/seats.md has the scheme; the ciphers are noble's.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, concatBytes, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const KEY_BYTES = 32;
const NAME_BYTES = 16;
const FRAGMENT = /^#seat=([\w-]{64})$/;
const encoded = (text) => new TextEncoder().encode(text);
const derived = (secret, pass, purpose, bytes) => hkdf(sha256, secret, pass, encoded(`annustar seats ${purpose}`), bytes);
// Each message gets a cipher of its own, with a random nonce.
const cipherOf = (key) => () => managedNonce(xchacha20poly1305)(key);

export const randomHex = (bytes) => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

// What all who have the link share. Its `door` keeps strangers from making the tablet work out a key.
function roomOf(pass) {
  const topic = `annustar/${bytesToHex(derived(pass, pass, "room", NAME_BYTES))}/`;
  return { topic, inbox: `${topic}tablet`, door: cipherOf(derived(pass, pass, "door", KEY_BYTES)) };
}

// What only one phone and the tablet share.
function pairOf(ownKey, otherKey, pass) {
  const shared = x25519.getSharedSecret(ownKey, otherKey);
  const way = (purpose) => {
    const cipher = cipherOf(derived(shared, pass, purpose, KEY_BYTES));
    return {
      seal: (message) => cipher().encrypt(encoded(JSON.stringify(message))),
      open: (bytes) => JSON.parse(new TextDecoder().decode(cipher().decrypt(bytes))),
    };
  };
  return { topic: roomOf(pass).topic + bytesToHex(derived(shared, pass, "topic", NAME_BYTES)), up: way("up"), down: way("down") };
}

// Whatever opens a message throws unless that is whole, and was sealed with the right key.
export function tabletEnd(secret) {
  const bytes = hexToBytes(secret);
  const [ownKey, pass] = [bytes.slice(0, KEY_BYTES), bytes.slice(KEY_BYTES)];
  const { inbox, door } = roomOf(pass);
  const code = btoa(String.fromCharCode(...x25519.getPublicKey(ownKey), ...pass));
  return {
    inbox,
    fragment: `#seat=${code.replaceAll("+", "-").replaceAll("/", "_")}`,
    letIn(message) {
      const inside = door().decrypt(message);
      return { key: bytesToHex(inside.subarray(0, KEY_BYTES)), sealed: inside.subarray(KEY_BYTES) };
    },
    pairWith: (key) => pairOf(ownKey, hexToBytes(key), pass),
  };
}

// It throws if the link isn't whole.
export function phoneEnd(fragment, secret) {
  const code = FRAGMENT.exec(fragment)[1].replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0));
  const [ownKey, pass] = [hexToBytes(secret), bytes.slice(KEY_BYTES)];
  const [{ inbox, door }, pair, key] = [roomOf(pass), pairOf(ownKey, bytes.slice(0, KEY_BYTES), pass), x25519.getPublicKey(ownKey)];
  return { inbox, topic: pair.topic, open: pair.down.open, seal: (message) => door().encrypt(concatBytes(key, pair.up.seal(message))) };
}
