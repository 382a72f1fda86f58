// What the player needs of Gospers: its beats, its graph and its panels.

import roomyCss from "../roomy.css";
import chartsCss from "./charts.css";
import contestCss from "./contest.css";
import inspectorCss from "./inspector.css";
import { kinds } from "./kinds.js";
import leaderboardCss from "./leaderboard.css";
import observatoryCss from "./observatory.css";
import panelsCss from "./panels.css";
import { panels } from "./panels.js";

/** @type {Record<string, import("../../registry.js").Game["graph"] | undefined>} */
const GRAPHS = {
  zombie: [{ text: "Colonists", tone: "life" }],
  hunt: [{ text: "The quarry's life", tone: "death" }],
  battle: [
    { text: "Blue ahead", tone: "blue" },
    { text: "Blue behind", tone: "orange" },
  ],
  realm: [{ text: "The leader's share", tone: "power" }],
  voyage: [{ text: "Hull", tone: "life" }],
};

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function gospers(engine) {
  return {
    title: "Gospers",
    css:
      observatoryCss +
      inspectorCss +
      chartsCss +
      panelsCss +
      contestCss +
      leaderboardCss +
      roomyCss,
    kinds,
    graph: [{ text: "Population", tone: "life" }],
    graphOf: (reel) => GRAPHS[/** @type {{mode: string}} */ (reel.standings()).mode],
    isEndless: true,
    speeds: [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64],
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: () => true,
    panels,
    annotate: () => [],
  };
}
