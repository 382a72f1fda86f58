// How each of the engine's cues sounds.

import { tune } from "../../../arcade/sound.js";

/** @typedef {import("../../../arcade/sound.js").Voice} Voice */

/** @type {Record<string, Voice[]>} */
export const sounds = {
  windup: [{ wave: "sawtooth", from: 220, to: 880, length: 0.2, gain: 0.12 }],
  fire: [
    { wave: "noise", from: 2400, to: 300, length: 0.22, gain: 0.9 },
    { wave: "square", from: 240, to: 50, length: 0.16, gain: 0.3 },
  ],
  shot: [
    { wave: "noise", from: 1300, to: 250, length: 0.2, gain: 0.6 },
    { wave: "triangle", from: 170, to: 60, length: 0.14, gain: 0.3 },
  ],
  hit: [{ wave: "square", from: 1320, at: 0.03, length: 0.09, gain: 0.2 }],
  hurt: [
    { wave: "sawtooth", from: 150, to: 70, length: 0.25, gain: 0.55 },
    { wave: "noise", from: 600, length: 0.12, gain: 0.6 },
  ],
  death: [
    { wave: "sawtooth", from: 330, to: 40, length: 0.8, gain: 0.5 },
    { wave: "noise", from: 900, to: 80, length: 0.7, gain: 0.8 },
  ],
  loss: [{ wave: "triangle", from: 300, to: 110, length: 0.4, gain: 0.5 }],
  frag: tune([10, 15, 22], 0.06, 0.4),
  medkit: tune([3, 7, 10, 15], 0.05, 0.35),
  respawn: [{ wave: "sine", from: 260, to: 780, length: 0.3, gain: 0.35 }],
  count: [{ wave: "sine", from: 880, length: 0.12, gain: 0.3 }],
  turn: tune([7, 12], 0.08, 0.25),
  win: tune([3, 7, 10, 15, 19], 0.12, 0.45),
  draw: tune([3, 3], 0.16, 0.4),
  lose: tune([3, 1, -2, -6], 0.18, 0.45),
};
