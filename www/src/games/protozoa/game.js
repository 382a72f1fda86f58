// What the player needs of Protozoa: its beats, its graph and its panels.

import levelCss from "../level.css";
import { kinds } from "./kinds.js";
import panelsCss from "./panels.css";
import { panels, swimmers } from "./panels.js";

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function protozoa(engine) {
  return {
    title: "Protozoa",
    css: levelCss + panelsCss,
    kinds,
    graph: [{ text: "Health", tone: "health" }],
    isEndless: true,
    dealsSeats: true,
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: (reel, seat) => swimmers(reel).some((one) => one.seat === seat),
    panels,
    annotate: () => [],
  };
}
