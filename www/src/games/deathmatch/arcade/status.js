// What both ways of playing show: the score, the clock and the team. Every figure is the engine's.

import { find, setText } from "../../../dom.js";
import { clock, signed } from "../../../words.js";
import { callSign, turnOf } from "../words.js";

/** @typedef {import("../../../arcade/match.js").Match} Match */
/** @typedef {{intent: string, at: string | null, to: number[] | null, face: number[] | null}} Task */

/**
 * @typedef {object} Member
 * @property {number} seat
 * @property {string} alias
 * @property {number} hp
 * @property {number} back_in_ticks
 * @property {string} zone
 * @property {number} frags
 * @property {number} deaths
 * @property {Task | null} task
 * @property {string | null} bound_for The zone of its task's point.
 * @property {boolean} is_new Whether the task has yet to be put in force.
 * @property {string[]} repairs
 * @property {boolean} obeys Whether the task is the person's.
 * @property {string | null} radio
 */

/**
 * The parts of an observation that are shown in words. docs/observation-and-order.md has them all.
 * @typedef {object} Report
 * @property {{zones: {id: string, t: string}[], medkits: {at: number[], zone: string}[]}} map
 * @property {{facing: string}} you_at
 * @property {{label: string, id: string, zone: string, hp: number | null, ticks_ago: number}[]} contacts
 * @property {{team: string, text: string}[]} heard
 * @property {{result: string} | null} your_last_order
 */

/**
 * @typedef {object} Status
 * @property {"RED" | "BLUE"} team
 * @property {number | null} you
 * @property {number} turn
 * @property {number} turns
 * @property {number} ticks_left
 * @property {number} red
 * @property {number} blue
 * @property {number} max_hp
 * @property {number[] | null} aimed_at
 * @property {Member[]} cogs
 * @property {Report[]} reports One for each cog while a commander's orders are due.
 */

/** @param {Match} match */
export function statusOf(match) {
  return /** @type {Status} */ (match.panels());
}

/**
 * @param {Element} headline
 * @param {Status} status
 * @param {number} rate
 */
export function showScore(headline, { team, red, blue, ticks_left: left, turn, turns }, rate) {
  for (const [tone, net] of Object.entries({ red, blue })) {
    setText(find(headline, `[data-tone=${tone}] strong`), signed(net));
    setText(find(headline, `[data-tone=${tone}] bdi`), tone === team.toLowerCase() ? "you" : "");
  }
  setText(find(headline, ".left"), clock(left + rate - 1, rate));
  setText(find(headline, ".turn"), turnOf({ turn, turns }));
}

/**
 * Fills what any cog's card has.
 * @param {Element} card
 * @param {Member} cog
 * @param {number} whole Its full health.
 */
export function showCog(card, { alias, hp }, whole) {
  setText(find(card, ".alias"), callSign(alias));
  const pips = whole > 5 ? `${hp}/${whole}` : "●".repeat(hp) + "○".repeat(whole - hp);
  setText(find(card, ".hp"), hp ? pips : "down");
  card.classList.toggle("dead", hp === 0);
}

/**
 * "hunt BLUE-beta", or "hold in C2".
 * @param {Member} cog
 */
export function taskOf({ task, bound_for: zone }) {
  if (!task) return "";
  const intent = task.intent.replace("_", " ");
  const place = zone && (task.intent === "move_to" ? zone : `in ${zone}`);
  return [intent, task.at ?? place].filter(Boolean).join(" ");
}
