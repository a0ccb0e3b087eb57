// A reveal's sound, synthesised from the voice and the notes that its picture carries.

import { root } from "./dom.js";

const VOLUME = 0.16;
const TUNE_SECONDS = 0.9;
const SILENT = 0.005;
const QUIET_AFTER_MS = 2200;
const SAMPLE = { voice: "bell", notes: "72 79 . ." };

// A partial is a multiple of the pitch, and its level. A note swells for `attack` seconds and is gone after `length`,
// by when its pitch is multiplied by `bend`. `noise` is the level of a rush of air around that pitch.
const VOICES = {
  bell: { wave: "sine", partials: [[1, 0.8], [2, 0.25], [4.2, 0.06]], attack: 0.005, length: 1.1 },
  boom: { wave: "triangle", partials: [[1, 0.9], [2, 0.3]], attack: 0.02, length: 1.1, bend: 0.4, noise: 4 },
  chip: { wave: "square", partials: [[1, 0.4]], attack: 0.005, length: 0.4 },
  choir: { wave: "triangle", partials: [[1, 0.4], [1.006, 0.3], [2, 0.1]], attack: 0.25, length: 1.15 },
  clank: { wave: "triangle", partials: [[1, 0.7], [2.76, 0.4], [5.4, 0.25], [8.9, 0.1]], attack: 0.003, length: 0.8 },
  pluck: { wave: "triangle", partials: [[1, 0.9], [2, 0.2]], attack: 0.005, length: 0.55 },
  sweep: { wave: "triangle", partials: [[1, 0.7], [1.5, 0.2]], attack: 0.12, length: 0.9, bend: 2 },
  wind: { wave: "sine", partials: [[1, 0.12]], attack: 0.3, length: 1.1, bend: 1.6, noise: 4 },
  wobble: { wave: "triangle", partials: [[1, 0.55], [1.025, 0.5]], attack: 0.04, length: 0.9, bend: 0.92 },
};

let audio, speaker, hiss, quietTimer;
// The id of the last reveal, null outside a scene, and undefined until the first paint.
let heard;

function amplifier(level, output) {
  const node = audio.createGain();
  node.gain.value = level;
  node.connect(output);
  return node;
}

function noiseThrough(filter) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate * 1.2, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  }
  const source = Object.assign(audio.createBufferSource(), { buffer: hiss });
  source.connect(filter);
  return source;
}

function strike({ wave, partials, attack, length, bend = 1, noise }, pitch, start) {
  const end = start + length;
  const envelope = amplifier(0, speaker);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(1, start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  function run(source, tuned, multiple, level) {
    tuned.frequency.setValueAtTime(pitch * multiple, start);
    tuned.frequency.exponentialRampToValueAtTime(pitch * multiple * bend, end);
    tuned.connect(amplifier(level, envelope));
    source.start(start);
    source.stop(end);
  }

  for (const [multiple, level] of partials) {
    const tone = Object.assign(audio.createOscillator(), { type: wave });
    run(tone, tone, multiple, level);
  }
  if (noise) {
    const filter = Object.assign(audio.createBiquadFilter(), { type: "bandpass" });
    run(noiseThrough(filter), filter, 1, noise);
  }
}

// A running context drains the battery, and one that the browser held back must not sound later.
function hush() {
  speaker.disconnect();
  audio.suspend().catch(() => {});
}

function play({ voice, notes }) {
  if (!root.hasAttribute("data-sound") || document.hidden) return;
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    speaker?.disconnect();
    speaker = amplifier(VOLUME, audio.destination);
    clearTimeout(quietTimer);
    quietTimer = setTimeout(hush, QUIET_AFTER_MS);
    const start = audio.currentTime + 0.03;
    notes.split(" ").forEach((note, at, { length }) => {
      if (note !== ".") strike(VOICES[voice], 440 * 2 ** ((note - 69) / 12), start + (TUNE_SECONDS * at) / length);
    });
  } catch {
    // Without Web Audio or a speaker, the game goes on unheard.
  }
}

export const playSample = () => play(SAMPLE);

// It follows the reveals while the sound is off too, or switching it on would play the one that is showing.
export function soundReveal(screen) {
  const isFirstPaint = heard === undefined;
  if (isFirstPaint || screen !== "scene") heard = null;
  const reveal = screen === "scene" && document.querySelector("#scene [data-reveal]");
  if (!reveal || reveal.id === heard) return;
  heard = reveal.id;
  if (!isFirstPaint) play(reveal.dataset);
}
