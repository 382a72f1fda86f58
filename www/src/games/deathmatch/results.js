// The end card's table: every counter, for each cog and each team.

import { find, make, setText } from "../../dom.js";
import { signed } from "../../words.js";
import { callSign } from "./words.js";

/** @typedef {import("./panels.js").SeatStanding} Seat */

/** @type {(key: keyof Seat) => (seats: Seat[]) => number} */
const sum = (key) => (seats) => seats.reduce((total, seat) => total + Number(seat[key]), 0);

/** @param {Seat[]} seats */
function accuracy(seats) {
  const [hit, fired] = [sum("shots_hit")(seats), sum("shots_fired")(seats)];
  return fired > 0 ? Math.round((100 * hit) / fired) : "–";
}

/** @type {[string, (seats: Seat[]) => string | number][]} */
const COUNTERS = [
  ["Net", (seats) => signed(sum("net")(seats))],
  ["Frags", sum("frags")],
  ["Team kills", sum("team_frags")],
  ["Deaths", sum("deaths")],
  ["Damage dealt", sum("damage_dealt")],
  ["Damage taken", sum("damage_taken")],
  ["Shots fired", sum("shots_fired")],
  ["Shots hit", sum("shots_hit")],
  ["Accuracy, %", accuracy],
  ["Med kits", sum("medkits")],
  ["Longest streak", (seats) => Math.max(...seats.map((seat) => seat.longest_streak))],
];

/**
 * Counters that come from the orders. A match that had none of one leaves its row out.
 * @type {[string, (order: import("../../reel.js").Note) => number][]}
 */
const SLIPS = [
  ["Repairs", ({ repairs }) => (Array.isArray(repairs) ? repairs.length : 0)],
  ["Fallbacks", ({ source }) => Number(source === "fallback")],
];

/**
 * @param {import("../../reel.js").Note[]} notes
 * @returns {typeof COUNTERS}
 */
function slipCounters(notes) {
  return SLIPS.flatMap(([label, count]) => {
    const slips = notes.filter(count);
    /** @param {Seat[]} seats */
    const total = (seats) =>
      slips
        .filter((note) => seats.some(({ seat }) => seat === note.seat))
        .reduce((total, note) => total + count(note), 0);
    return slips.length > 0 ? [[label, total]] : [];
  });
}

const LETTERS = "αβγδ";
/** As in "rusher, was careful", for a seat that a take-over has given to a bot. */
const FORMERLY = ", was ";

/**
 * @param {HTMLElement} summary
 * @param {Seat[]} seats
 * @param {import("../../reel.js").Reel} reel
 */
export function fillResults(summary, seats, { notes, info: { reason } }) {
  const teams = ["RED", "BLUE"].map((name) => seats.filter(({ team }) => team === name));
  const columns = teams.flatMap((team) => [team, ...team.map((seat) => [seat])]);
  /** @type {(tag: "th" | "td", column: Seat[], ...content: (Node | string)[]) => HTMLElement} */
  const cell = (tag, column, ...content) => {
    const element = make(tag, column.length > 1 ? "total" : "", ...content);
    element.dataset.tone = column[0].team.toLowerCase();
    return element;
  };

  const teamHeads = teams.map((team) => {
    const name = make("b", "", team[0].team);
    name.dataset.tone = team[0].team.toLowerCase();
    const head = make("th", "", name);
    return Object.assign(head, { colSpan: team.length + 1, scope: "colgroup" });
  });
  const cogHeads = columns.map((column) => {
    if (column.length > 1)
      return cell("th", column, make("span", "long", "all"), make("span", "short", "Σ"));
    const [{ alias, name, seat }] = column;
    const [now] = name.split(FORMERLY);
    const names = [make("span", "long", callSign(alias)), make("bdi", "long name", now)];
    const head = cell("th", column, ...names, make("span", "short", LETTERS[seat >> 1]));
    return Object.assign(head, { title: `${alias}: ${name}` });
  });
  const rows = [...COUNTERS, ...slipCounters(notes)].map(([label, count]) => {
    const head = Object.assign(make("th", "", label), { scope: "row" });
    return make("tr", "", head, ...columns.map((column) => cell("td", column, `${count(column)}`)));
  });
  const heads = [teamHeads, cogHeads].map((cells) => make("tr", "", make("td", ""), ...cells));
  find(summary, "table").replaceChildren(make("thead", "", ...heads), make("tbody", "", ...rows));

  // A column is too narrow for both of a seat's names.
  const changes = teams
    .flat()
    .filter(({ name }) => name.includes(FORMERLY))
    .map(({ team, name }) => {
      const [now, before] = name.split(FORMERLY);
      return `In ${team}, ${now} took over from ${before}.`;
    });
  setText(find(summary, ".recast"), [...new Set(changes)].join(" "));

  const shares = teams.map(([{ team, score }]) => `${team} ${score.toFixed(3)}`).join(", ");
  setText(find(summary, ".shares"), reason ? `Score out of 1: ${shares}.` : "");
}
