// Voyage's panels: the points, the ship's hull and dash, and how the gunners now shoot.

import { find, fromTemplate, setText } from "../../../dom.js";
import { figures } from "../contest.js";
import markup from "./voyage.html";

/** About 44 tiles by 24, as the side of a square of the board's pixels: gunners fire from far off. */
const SPAN = 520;
/** On a phone, fewer tiles show, so that a shot can still be seen. */
const FARTHEST = 0.9;
/** With no more than this share of its hull left, the ship's gauge is red. */
const FRAIL = 0.3;

/** @type {import("../../../arcade/game.js").Control[]} */
export const VOYAGE_CONTROLS = [
  { name: "fire", title: "Fire", keys: ["Space"], pad: [7, 0], button: 0, keepsAim: true },
  { name: "dash", title: "Dash", keys: ["KeyE", "ShiftLeft"], pad: [6, 1], button: 1 },
];

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function voyage(match) {
  const read = () => /** @type {import("./powers.js").Panels} */ (match.panels()).contest;
  let contest = read();
  const parts = fromTemplate(markup);
  const [headline, panel] = [figures(contest), find(parts, ".helm")];
  setText(find(parts, ".brief"), contest.brief);
  const [hull, plating] = [find(panel, ".hull b"), find(panel, ".hull i")];
  const [multiplier, pattern] = [find(panel, ".multiplier b"), find(panel, ".pattern b")];
  const dash = find(panel, ".dash i");

  return {
    mode: "voyage",
    steers: true,
    countdown: Infinity,
    closeness: (_, [width, height]) => Math.min(SPAN / Math.sqrt(width * height), FARTHEST),
    // Shots come from behind as well.
    isSteady: true,
    mapSeconds: 1,
    unsaid: ["gamestart", "strike"],
    headline: headline.element,
    panel,
    prompts: find(parts, ".prompts"),
    update() {
      contest = read();
      const ship = /** @type {import("../answers.js").Ship} */ (contest.ship);
      headline.show(contest);
      setText(hull, ship.hull);
      plating.style.scale = `${ship.hull / ship.most_hull} 1`;
      setText(multiplier, `×${ship.multiplier}`);
      setText(pattern, ship.pattern);
      dash.style.scale = `${ship.dash / 100} 1`;
      panel.classList.toggle("frail", ship.hull <= FRAIL * ship.most_hull);
      panel.classList.toggle("rested", ship.dash === 100);
    },
    banner: () => contest.alert ?? "",
    mark: () => "",
    command() {},
  };
}
