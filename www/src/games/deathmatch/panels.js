// The team score and the table of cogs. Every figure comes from the rules.

import { find, fromTemplate, setText } from "../../dom.js";
import { signed } from "../../words.js";
import markup from "./panels.html";

/**
 * @typedef {object} SeatStanding
 * @property {number} seat
 * @property {string} alias
 * @property {"RED" | "BLUE"} team
 * @property {string} name
 * @property {number} hp
 * @property {number} frags
 * @property {number} team_frags
 * @property {number} deaths
 * @property {number} net
 */

/**
 * @typedef {object} Standings
 * @property {string} map
 * @property {number} turn
 * @property {number} turns
 * @property {number} red
 * @property {number} blue
 * @property {SeatStanding[]} seats
 */

/** @returns {import("../../registry.js").Panels} */
export function panels() {
  const parts = fromTemplate(markup);
  const [headline, scoreboard] = [find(parts, ".score"), find(parts, ".cogs")];
  /** @type {HTMLTemplateElement} */
  const blankRow = find(parts, "template");
  /** @type {HTMLElement[]} */
  let rows = [];

  /** @param {SeatStanding} seat */
  function addRow({ team, alias, name }) {
    const row = find(document.importNode(blankRow.content, true), "tr");
    setText(find(row, ".alias"), alias.replace(`${team}-`, ""));
    setText(find(row, ".name"), name);
    return find(scoreboard, `tbody.${team.toLowerCase()}`).appendChild(row);
  }

  /**
   * Fills in what never changes during a match.
   * @param {Standings} standings
   */
  function introduce({ map, seats }) {
    setText(find(headline, ".map"), map);
    for (const team of ["RED", "BLUE"]) {
      const names = new Set(seats.filter((seat) => seat.team === team).map(({ name }) => name));
      setText(find(headline, `.${team.toLowerCase()} bdi`), [...names].join(", "));
    }
    rows = seats.map(addRow);
  }

  /** @param {Standings} standings */
  function update(standings) {
    if (rows.length === 0) introduce(standings);
    const { turn, turns, red, blue, seats } = standings;
    setText(find(headline, ".red b"), signed(red));
    setText(find(headline, ".blue b"), signed(blue));
    setText(find(headline, ".turn"), `turn ${turn} of ${turns}`);
    for (const seat of seats) {
      const row = rows[seat.seat];
      row.classList.toggle("dead", seat.hp === 0);
      setText(find(row, ".hp"), seat.hp > 3 ? seat.hp : "●".repeat(seat.hp) || "down");
      setText(find(row, ".frags"), seat.frags);
      setText(find(row, ".team-frags"), seat.team_frags ? `(${signed(-seat.team_frags)})` : "");
      setText(find(row, ".deaths"), seat.deaths);
      setText(find(row, ".net"), signed(seat.net));
    }
  }

  return { headline, scoreboard, update };
}
