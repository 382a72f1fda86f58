// What is to be played, as an address or the menu gives it.

import { NAMES } from "../catalogue.js";
import { home } from "../script.js";

/** @typedef {import("./match.js").Question} Question */
/** @typedef {{name: string, text: string}} GameFile */

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {string} seed A blank one is left to chance, which may have `drawn` it already.
 * @property {Record<string, string>} answers
 * @property {string} [drawn]
 * @property {GameFile} [file] What it starts from.
 */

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
 * @param {Question[]} questions Those that made a difference.
 * @returns {import("./saver.js").Billing}
 */
export function billingOf({ game, answers, file }, questions) {
  const choiceFor = (/** @type {Question} */ { name, choices, usual }) =>
    choices.find(({ value }) => value === (answers[name] ?? usual)) ?? choices[0];
  const chosen = questions.filter(({ ranks }) => ranks).map(choiceFor);
  if (file) chosen.push({ value: `file ${fingerprint(file.text)}`, title: file.name, hint: "" });
  const given = questions.map((question) => [question.name, choiceFor(question).value]);
  return {
    // Without its file, the answers would begin another game.
    answers: file ? null : Object.fromEntries(given),
    rank: [game, ...chosen.map(({ value }) => value)].join("/"),
    title: chosen.map(({ title }) => title).join(" · "),
  };
}

/**
 * An address that begins the same game anew.
 * @param {Plan} plan
 * @param {boolean} isEmbedded
 */
export function linkTo({ game, seed, answers }, isEmbedded) {
  const url = isEmbedded && home ? new URL("arcade.html", home) : new URL(location.href);
  return Object.assign(url, { search: new URLSearchParams({ game, seed, ...answers }), hash: "" })
    .href;
}

/**
 * FNV-1a, of all but white space: a file keeps its best scores whatever its name and line endings.
 * @param {string} text
 */
function fingerprint(text) {
  const packed = text.replace(/\s+/g, "");
  let hash = 0x811c9dc5;
  for (let at = 0; at < packed.length; at++)
    hash = Math.imul(hash ^ packed.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}
