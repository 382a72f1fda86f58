// How each of the engine's cues sounds.

import { tune } from "../../../arcade/sound.js";

/** @type {Record<string, import("../../../arcade/sound.js").Voice[]>} */
export const sounds = {
  // A creator's powers
  create: [{ wave: "sine", from: 330, to: 880, length: 0.14, gain: 0.3 }],
  remove: [{ wave: "noise", from: 1800, to: 300, length: 0.16, gain: 0.4 }],
  infect: [{ wave: "sawtooth", from: 190, to: 120, length: 0.22, gain: 0.14 }],
  cure: tune([12, 19], 0.04, 0.2),
  paint: [{ wave: "noise", from: 500, to: 350, length: 0.07, gain: 0.25 }],
  adjust: [{ wave: "sine", from: 740, length: 0.05, gain: 0.15 }],
  refused: [{ wave: "triangle", from: 150, to: 120, length: 0.12, gain: 0.3 }],
  // The world's news
  plague: tune([-2, -3, -8], 0.16, 0.25),
  dominance: tune([3, 10, 15], 0.1, 0.22),
  lifeless: tune([-2, -5, -9, -14], 0.25, 0.4),
  // The modes with goals
  smite: [
    { wave: "noise", from: 4200, to: 900, length: 0.09, gain: 0.55 },
    { wave: "noise", from: 260, to: 70, at: 0.04, length: 0.5, gain: 0.7 },
  ],
  call: tune([-2, 5], 0.08, 0.25),
  wave: [
    { wave: "sawtooth", from: 98, to: 110, length: 0.8, swell: 0.15, gain: 0.2 },
    { wave: "sawtooth", from: 139, to: 156, at: 0.2, length: 0.8, swell: 0.15, gain: 0.14 },
  ],
  sighted: tune([19, 19, 24], 0.06, 0.25),
  victory: tune([3, 7, 10, 15, 10, 15], 0.12, 0.35),
  // Voyage. All but the dash come many times a second.
  bolt: [{ wave: "triangle", from: 1100, to: 520, length: 0.05, gain: 0.06 }],
  volley: [{ wave: "sine", from: 300, to: 190, length: 0.09, gain: 0.14 }],
  pop: [{ wave: "sine", from: 480, to: 820, length: 0.05, gain: 0.11 }],
  dash: [{ wave: "noise", from: 500, to: 2600, length: 0.2, swell: 0.04, gain: 0.35 }],
  // A hero's life
  attack: [
    { wave: "noise", from: 1500, to: 300, length: 0.12, gain: 0.6 },
    { wave: "square", from: 200, to: 70, length: 0.1, gain: 0.2 },
  ],
  eat: [
    { wave: "triangle", from: 240, to: 420, length: 0.07, gain: 0.4 },
    { wave: "triangle", from: 280, to: 520, at: 0.07, length: 0.08, gain: 0.35 },
  ],
  leech: [{ wave: "sine", from: 700, to: 240, length: 0.2, gain: 0.3 }],
  give: tune([7, 12], 0.05, 0.25),
  birth: tune([3, 7, 10, 15], 0.06, 0.35),
  kill: tune([10, 17], 0.05, 0.3),
  hurt: [
    { wave: "sawtooth", from: 150, to: 70, length: 0.22, gain: 0.45 },
    { wave: "noise", from: 600, length: 0.1, gain: 0.5 },
  ],
  heartbeat: [
    { wave: "sine", from: 90, to: 55, length: 0.14, gain: 0.8 },
    { wave: "sine", from: 80, to: 50, at: 0.17, length: 0.16, gain: 0.6 },
  ],
  death: tune([3, 1, -2, -9], 0.18, 0.45),
};
