// The team score, the table of cogs and the thumbnails' captions. Every figure comes from the rules.

import { find, fromTemplate, glyph, setText } from "../../dom.js";
import { signed } from "../../words.js";
import { compare } from "./compare.js";
import { dossier } from "./dossier.js";
import { SIGHTS } from "./kinds.js";
import { ordersOf, targetOf } from "./orders.js";
import markup from "./panels.html";
import { fillResults } from "./results.js";
import { callSign, turnOf } from "./words.js";

/**
 * @typedef {"hp" | "net" | "score" | "frags" | "team_frags" | "deaths" | "damage_dealt"
 *   | "damage_taken" | "shots_fired" | "shots_hit" | "medkits" | "longest_streak"} Figure
 * @typedef {{seat: number, alias: string, team: "RED" | "BLUE", name: string}
 *   & Record<Figure, number>} SeatStanding
 */

/** @typedef {import("../../reel.js").Viewpoint} Viewpoint */

/**
 * @typedef {object} Standings
 * @property {string} map
 * @property {number} turn
 * @property {number} turns
 * @property {number} max_hp
 * @property {number} red
 * @property {number} blue
 * @property {number} margin
 * @property {SeatStanding[]} seats
 */

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel) {
  const parts = fromTemplate(markup);
  const [headline, scoreboard] = [find(parts, ".score"), find(parts, ".cogs")];
  const results = find(parts, ".summary");
  /** @type {HTMLTemplateElement} */
  const blank = find(parts, "template");
  const seatPanel = find(parts, ".seat");
  const showDossier = dossier(seatPanel, reel);
  const standings = () => /** @type {Standings} */ (reel.standings());

  const { map, seats, max_hp: hits } = standings();
  setText(find(parts, ".hits"), hits === 1 ? "one hit" : `${hits} hits`);
  setText(find(headline, ".map"), map);
  for (const team of ["RED", "BLUE"]) {
    const names = new Set(seats.filter((seat) => seat.team === team).map(({ name }) => name));
    setText(find(headline, `[data-tone=${team.toLowerCase()}] bdi`), [...names].join(", "));
  }
  const cogs = seats.map(({ team, alias, name }) => {
    const copy = document.importNode(blank.content, true);
    const [row, caption] = [find(copy, "tr"), find(copy, ".nameplate")];
    for (const label of copy.querySelectorAll(".alias")) setText(label, callSign(alias));
    setText(find(caption, ".unseen"), `${team} `);
    find(caption, ".frags").before(glyph(SIGHTS));
    find(caption, "b").dataset.tone = team.toLowerCase();
    setText(find(row, ".name"), name);
    Object.assign(find(row, "button"), { title: `Follow ${alias}` }).dataset.follow = alias;
    find(scoreboard, `[data-tone=${team.toLowerCase()}]`).append(row);
    return { row, caption };
  });

  /** @type {{now?: Standings, pov?: Viewpoint}} */
  let shown = {};

  /** @param {Viewpoint | undefined} pov */
  function update(pov) {
    const now = standings();
    if (now !== shown.now || pov !== shown.pov) showScores(now, pov);
    shown = { now, pov };
    if (pov) showDossier(pov, now);
    if (reel.tick === reel.info.ticks) {
      fillResults(results, now.seats, reel);
      compare(find(results, ".outcomes"), reel, now);
    }
  }

  /**
   * @param {Standings} now
   * @param {Viewpoint | undefined} pov
   */
  function showScores(now, pov) {
    setText(find(headline, "[data-tone=red] strong"), signed(now.red));
    setText(find(headline, "[data-tone=blue] strong"), signed(now.blue));
    setText(find(headline, ".turn"), turnOf(now));
    for (const seat of now.seats) {
      const { row, caption } = cogs[seat.seat];
      // A side never learns its enemies' health or their own scores.
      const isKnown = !pov || pov.tone === seat.team.toLowerCase();
      /** @type {(part: Element, selector: string, value: string | number) => void} */
      const show = (part, selector, value) => setText(find(part, selector), isKnown ? value : "?");
      const pips = seat.hp > 3 ? seat.hp : "●".repeat(seat.hp);
      row.classList.toggle("dead", isKnown && seat.hp === 0);
      row.classList.toggle("followed", pov?.seat === seat.seat);
      show(row, ".hp", pips || "down");
      show(
        row,
        ".frags",
        seat.team_frags ? `(${signed(-seat.team_frags)}) ${seat.frags}` : seat.frags,
      );
      show(row, ".deaths", seat.deaths);
      show(row, ".net", signed(seat.net));
      show(caption, ".frags", seat.frags);
      setText(find(caption, ".hp"), isKnown ? pips : "");
    }
  }

  return {
    headline,
    scoreboard,
    results,
    update,
    dossier: seatPanel,
    guide: find(parts, ".rules"),
    caption: (seat) => cogs[seat].caption,
    mark: (pov) => (!pov || pov.seat === null ? "" : targetOf(ordersOf(reel, pov.seat)[0])),
  };
}
