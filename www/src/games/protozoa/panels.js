// The player's panels, and a camera that follows whoever is swimming.

import { fillRows, find, fromTemplate, setText } from "../../dom.js";
import { counted } from "../../figures.js";
import markup from "./panels.html";
import { showVitals } from "./vitals.js";

/**
 * `sim/protozoa/src/report.rs` says what each is.
 * @typedef {{level: string, reached: boolean, wild_cells: number, seats: Seat[]}} Standings
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"swimming" | "died" | "left" | "travelled"} fate
 * @property {boolean} reached
 * @property {number[] | null} at
 * @property {number} size
 * @property {number} health
 * @property {number} people
 * @property {number} voices
 */

/** How much of the board shows across the screen's shorter side. */
const CLOSE_UP = 560;

/**
 * The seats that are in the water.
 * @param {import("../../reel.js").Reel} reel
 */
export function swimmers(reel) {
  return /** @type {Standings} */ (reel.standings()).seats.filter(({ at }) => at);
}

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel, redraw) {
  const parts = document.importNode(fromTemplate(markup), true);
  const [headline, scoreboard, results] = [".level-title", ".swimmers", ".fates"].map((name) =>
    find(parts, name),
  );
  const row = find(parts, ".swimmer");
  /** Whom the camera follows, while they are in the water. */
  let [chosen, isLed] = [0, true];
  /** @type {import("../../reel.js").Viewpoint | undefined} */
  let lastPov;
  const followed = () => swimmers(reel).find(({ seat }) => seat === chosen) ?? swimmers(reel).at(0);

  return {
    headline,
    scoreboard,
    results,
    guide: find(parts, ".primer"),
    mark: () => "",
    seat: () => followed()?.seat,
    update(pov) {
      const {
        level,
        reached,
        wild_cells: wild,
        seats,
      } = /** @type {Standings} */ (reel.standings());
      if (pov !== lastPov && pov) [chosen, isLed] = [pov.seat ?? 0, true];
      lastPov = pov;
      setText(find(headline, "b"), level);
      setText(find(headline, "span"), reached ? "The light is reached" : "");
      setText(find(scoreboard, ".wildlife"), counted(wild, "wild cell"));
      fillRows(find(scoreboard, "ul"), row, seats, showSeat);
      if (reel.tick === reel.info.ticks) fillRows(results, row, seats, showSeat);
    },
    study: {
      title: "Swimmers",
      closeUp: CLOSE_UP,
      // A tap anywhere follows whoever is nearest to it.
      pick([x, y]) {
        const gap = (/** @type {Seat} */ { at }) => (at ? Math.hypot(at[0] - x, at[1] - y) : 0);
        chosen = swimmers(reel).sort((a, b) => gap(a) - gap(b))[0]?.seat ?? chosen;
        isLed = true;
        redraw();
      },
      lead: () => (isLed && followed()?.at) || null,
      release: () => (isLed = false),
      clear: () => false,
    },
  };
}

/**
 * @param {Element} item
 * @param {Seat} seat
 */
function showSeat(item, seat) {
  setText(find(item, "b"), `P${seat.seat + 1}`);
  setText(find(item, "bdi"), seat.name);
  setText(find(item, "small"), stateOf(seat));
  find(item, ".vitals").hidden = seat.fate !== "swimming";
  showVitals(find(item, ".vitals"), seat);
}

/** @param {Seat} seat */
function stateOf({ fate, reached, size, health, people, voices }) {
  if (fate === "travelled") return `Travelled on, at size ${size}`;
  if (fate !== "swimming") {
    return (fate === "died" ? "Dissolved" : "Left") + (reached ? ", after reaching the light" : "");
  }
  return `${health} of ${size}, ${people + voices > 1 ? `in a team of ${people + voices}` : "alone"}`;
}
