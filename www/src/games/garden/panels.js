// The player's panels: the tray, with what each of its plants has done.

import { fillRows, find, fromTemplate, setText } from "../../dom.js";
import markup from "./panels.html";
import { sketcher } from "./sketch.js";

/**
 * `sim/garden/src/report.rs` says what each is.
 * @typedef {object} Standings
 * @property {string} level
 * @property {string} phase
 * @property {boolean | null} won
 * @property {number} mc
 * @property {number} sun
 * @property {number} wave
 * @property {number} waves
 * @property {number} felled
 * @property {number} barrows
 * @property {Seeds[]} tray
 */

/**
 * @typedef {object} Seeds
 * @property {string} name
 * @property {string} genome
 * @property {string} code
 * @property {number} cost
 * @property {number} planted
 * @property {number} damage
 * @property {number} sun
 */

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel) {
  const parts = document.importNode(fromTemplate(markup), true);
  const [headline, scoreboard, results, row] = [
    ".level-title",
    ".packets",
    ".yields",
    ".seeds",
  ].map((name) => find(parts, name));
  const sketch = sketcher(reel.session);
  let shown = /** @type {Standings | null} */ (null);

  /** @type {(item: Element, seeds: Seeds) => void} */
  const showSeeds = (item, seeds) => {
    if (find(item, "code").textContent !== seeds.code)
      find(item, ".sketch").replaceWith(sketch(`plant ${seeds.genome}`, 56));
    setText(find(item, "b"), seeds.name);
    setText(find(item, "small"), workOf(seeds));
    setText(find(item, "code"), seeds.code);
  };

  return {
    headline,
    scoreboard,
    results,
    guide: find(parts, ".primer"),
    mark: () => "",
    seat: () => (shown?.won === null ? 0 : undefined),
    update() {
      const now = /** @type {Standings} */ (reel.standings());
      if (now === shown) return;
      shown = now;
      setText(find(headline, "b"), now.level);
      setText(find(headline, "span"), stateOf(now));
      fillRows(scoreboard, row, now.tray, showSeeds);
      if (now.won !== null || reel.tick === reel.info.ticks)
        fillRows(results, row, now.tray, showSeeds);
    },
  };
}

/** @param {Standings} standings */
function stateOf({ phase, won, mc, wave, waves, felled }) {
  if (phase !== "battle") return `In the lab, with ${mc} MC`;
  if (won !== null) return won ? "The garden holds" : "The zombies got in";
  return wave > 0 ? `Wave ${wave} of ${waves} · ${felled} felled` : "The zombies are coming";
}

/** @param {Seeds} seeds */
function workOf({ cost, planted, damage, sun }) {
  const work = damage > sun ? `${damage} damage` : sun > 0 && `made ${sun}`;
  return [`${cost} sun`, planted > 0 && `${planted} sown`, work].filter(Boolean).join(" · ");
}
