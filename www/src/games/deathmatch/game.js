// What the player needs of Deathmatch: its beats, its graph and its panels.

import { kinds } from "./kinds.js";
import { fallbacks } from "./orders.js";
import css from "./panels.css";
import { panels } from "./panels.js";

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function deathmatch(engine) {
  return {
    title: "Deathmatch",
    css,
    kinds,
    graph: [
      { text: "RED ahead", tone: "red" },
      { text: "BLUE ahead", tone: "blue" },
    ],
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: (reel, seat) =>
      /** @type {import("./panels.js").Standings} */ (reel.standings()).seats[seat].hp > 0,
    panels,
    annotate: fallbacks,
  };
}
