// What the player needs of Zappy: its beats, its graph and its panels.

import roomyCss from "../roomy.css";
import inspectorCss from "./inspector.css";
import { kinds } from "./kinds.js";
import overviewCss from "./overview.css";
import panelsCss from "./panels.css";
import { panels } from "./panels.js";
import tonesCss from "./tones.css";

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function zappy(engine) {
  return {
    title: "Zappy",
    css: tonesCss + roomyCss + panelsCss + overviewCss + inspectorCss,
    kinds,
    graph: [{ text: "The leader’s progress", tone: "ritual" }],
    speeds: [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16],
    dealsSeats: true,
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: ({ session }, seat) => JSON.parse(session.ask(`player ${seat}`))?.state === "alive",
    panels,
    annotate: () => [],
  };
}
