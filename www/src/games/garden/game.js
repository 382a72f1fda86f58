// What the player needs of Garden: its beats, its graph and its panels.

import levelCss from "../level.css";
import { kinds } from "./kinds.js";
import panelsCss from "./panels.css";
import { panels } from "./panels.js";

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function garden(engine) {
  return {
    title: "Garden",
    css: levelCss + panelsCss,
    kinds,
    graph: [{ text: "Zombies", tone: "zombie" }],
    dealsSeats: true,
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: (reel) => /** @type {{won: unknown}} */ (reel.standings()).won === null,
    panels,
    annotate: () => [],
  };
}
