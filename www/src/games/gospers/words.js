// The world's times, diets and stats, as the panels write and colour them.

import { clock } from "../../words.js";

const TICKS_A_SECOND = 24;

/** @type {Record<import("./answers.js").Diet, {one: string, many: string}>} */
export const DIETS = {
  plant: { one: "Lives on light", many: "Plants" },
  meat: { one: "Eats meat", many: "Meat-eaters" },
  parasite: { one: "Leeches off others", many: "Parasites" },
  mixed: { one: "An omnivore", many: "Omnivores" },
};

/** @param {number} ticks */
export function time(ticks) {
  return clock(ticks, TICKS_A_SECOND);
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
