// What is to be played, as an address or the menu gives it.

import { NAMES } from "../catalogue.js";

/** @typedef {import("./match.js").Question} Question */
/** @typedef {{game: string, seed: string, answers: Record<string, string>, drawn?: string}} Plan A blank seed is left to chance, which may have `drawn` it already. */

const MOST_SEED = 2n ** 64n - 1n;

/** @param {string} wanted */
export function gameNamed(wanted) {
  const name = wanted.trim().toLowerCase() || NAMES[0];
  if (NAMES.includes(name)) return name;
  throw new Error(`There is no game called “${wanted}”: choose from ${NAMES.join(", ")}.`);
}

/**
 * The choice that a text names, in any letter case; undefined for a blank one.
 * @param {Question} question
 * @param {string} wanted
 */
export function answerTo({ name, choices }, wanted) {
  const [text, values] = [wanted.trim().toLowerCase(), choices.map(({ value }) => value)];
  if (text === "" || values.includes(text)) return text || undefined;
  throw new Error(`There is no ${name} called “${wanted}”: choose from ${values.join(", ")}.`);
}

/**
 * A blank one is drawn, short enough to read out.
 * @param {string} text
 */
export function seedOf(text) {
  const digits = text.trim() || String(Math.floor(Math.random() * 1e6));
  if (/^\d{1,20}$/.test(digits) && BigInt(digits) <= MOST_SEED) return BigInt(digits);
  throw new Error(`The seed, “${text}”, is not a whole number from 0 to ${MOST_SEED}.`);
}

/**
 * What a game is listed as, and which others it competes with for a best score.
 * @param {Plan} plan
 * @param {Question[]} questions
 * @returns {import("./saver.js").Billing}
 */
export function billingOf({ game, answers }, questions) {
  const chosen = questions
    .filter(({ ranks }) => ranks)
    .map(({ name, choices }) => choices.find(({ value }) => value === answers[name]) ?? choices[0]);
  const rank = [game, ...chosen.map(({ value }) => value)].join("/");
  return { answers, rank, title: chosen.map(({ title }) => title).join(" · ") };
}
