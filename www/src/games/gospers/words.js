// The world's figures and names, as the panels write and colour them.

import { clock } from "../../words.js";

const TICKS_A_SECOND = 24;
const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** @type {Record<import("./answers.js").Diet, {one: string, many: string}>} */
export const DIETS = {
  plant: { one: "Lives on light", many: "Plants" },
  meat: { one: "Eats meat", many: "Meat-eaters" },
  parasite: { one: "Leeches off others", many: "Parasites" },
  mixed: { one: "An omnivore", many: "Omnivores" },
};

/**
 * "12,345".
 * @param {number} value
 */
export function figure(value) {
  return NUMBERS.format(value);
}

/**
 * "1 tile", or "3 tiles".
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/**
 * "12.5%".
 * @param {number} thousandths
 */
export function percent(thousandths) {
  return `${(thousandths / 10).toFixed(1)}%`;
}

/** @param {number} ticks */
export function time(ticks) {
  return clock(ticks, TICKS_A_SECOND);
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A stat's colour, which is the same in the inspector, the graph and the tree. Steps of nearly
 * the golden angle keep neighbours in the list far apart in hue.
 * @param {number} place In the catalogue.
 */
export function statColor(place) {
  const hue = (145 + 139 * place) % 360;
  return `light-dark(oklch(0.58 0.15 ${hue}), oklch(0.76 0.14 ${hue}))`;
}
