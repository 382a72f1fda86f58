// How each of the engine's cues sounds.

import { tune } from "../../../arcade/sound.js";

/** A chord that swells in pitch for as long as a hurried ritual lasts. */
const HUM = [220, 277, 330].map((from) => ({
  wave: /** @type {const} */ ("sine"),
  from,
  to: 2 * from,
  length: 1.9,
  gain: 0.2,
}));

/** @type {Record<string, import("../../../arcade/sound.js").Voice[]>} */
export const sounds = {
  step: [{ wave: "noise", from: 380, to: 240, length: 0.04, gain: 0.16 }],
  food: [{ wave: "triangle", from: 310, to: 620, length: 0.09, gain: 0.4 }],
  stone: tune([15, 22, 27], 0.04, 0.28),
  set: [{ wave: "triangle", from: 990, to: 660, length: 0.07, gain: 0.25 }],
  refused: [{ wave: "square", from: 130, to: 105, length: 0.11, gain: 0.14 }],
  heartbeat: [0, 0.19].map((at) => ({
    wave: "sine",
    from: 95,
    to: 52,
    at,
    length: 0.15,
    gain: 0.7,
  })),
  call: tune([10, 15], 0.09, 0.22),
  ritual: HUM,
  rise: tune([7, 11, 14, 19], 0.07, 0.35),
  fizzle: [{ wave: "sawtooth", from: 420, to: 90, length: 0.4, gain: 0.2 }],
  alarm: tune([-5, -4, -5, -4], 0.1, 0.25),
  push: [{ wave: "noise", from: 900, to: 150, length: 0.2, gain: 0.7 }],
  wreck: tune([3, 10, 15, 22], 0.05, 0.35),
  victory: tune([3, 7, 10, 15, 10, 15, 19], 0.12, 0.4),
  defeat: tune([2, -1, -4, -10], 0.2, 0.42),
};
