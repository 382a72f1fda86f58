// How each of the engine's cues sounds.

import { tune } from "../../../arcade/sound.js";

/** @type {import("../../../arcade/game.js").Playable["sounds"]} */
export const sounds = {
  bred: tune([-2, 2, 5, 10], 0.07, 0.2),
  bought: tune([14, 19], 0.07, 0.16),
  refused: [{ wave: "triangle", from: 180, to: 130, length: 0.16, gain: 0.22 }],
  planted: [
    { wave: "noise", from: 500, length: 0.09, gain: 0.25 },
    { wave: "sine", from: 260, to: 520, at: 0.04, length: 0.14, gain: 0.22 },
  ],
  dug: [{ wave: "noise", from: 700, to: 250, length: 0.22, gain: 0.28 }],
  sun: [{ wave: "sine", from: 1568, length: 0.14, gain: 0.025 }],
  wave: [{ wave: "sawtooth", from: 95, to: 70, swell: 0.2, length: 0.9, gain: 0.07 }],
  huge: tune([-24, -25, -24, -29], 0.24, 0.34),
  splat: [{ wave: "noise", from: 1100, to: 500, length: 0.05, gain: 0.08 }],
  clang: [{ wave: "square", from: 820, to: 760, length: 0.05, gain: 0.022 }],
  thud: [{ wave: "sine", from: 140, to: 55, length: 0.14, gain: 0.24 }],
  felled: [{ wave: "triangle", from: 170, to: 60, length: 0.3, gain: 0.16 }],
  bite: [{ wave: "noise", from: 2400, to: 1500, length: 0.05, gain: 0.09 }],
  eaten: [{ wave: "sine", from: 420, to: 110, length: 0.28, gain: 0.22 }],
  barrow: [{ wave: "noise", from: 220, to: 420, swell: 0.1, length: 1.6, gain: 0.3 }],
  won: tune([3, 7, 10, 15, 10, 15], 0.13, 0.24),
  lost: tune([-9, -10, -11, -17], 0.3, 0.26),
};
