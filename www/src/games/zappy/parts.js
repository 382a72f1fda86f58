// Small parts that several panels show.

import { heading, make } from "../../dom.js";

/**
 * The teams' numbers, the furthest ahead first.
 * @param {import("./answers.js").Standings} standings
 */
export function ranking({ teams }) {
  return [...teams.keys()].sort((a, b) => teams[b].progress - teams[a].progress);
}

/**
 * A column's heading for each resource: its icon, with its name for screen readers and pointers.
 * @param {Pick<import("./answers.js").Kit, "art" | "catalogue">} kit
 */
export function resourceHeadings({ art, catalogue }) {
  return catalogue.resources.map(({ name }, index) => {
    const cell = heading("col", art.resource(index), make("span", "unseen", name));
    return Object.assign(cell, { title: name });
  });
}

/**
 * Fills an element anew only when what it is to show has changed.
 * @template T
 * @param {Element} element
 * @param {(value: T) => (Node | string)[]} build
 * @returns {(value: T) => void}
 */
export function refilled(element, build) {
  let shown = "";
  return (value) => {
    const json = JSON.stringify(value);
    if (json !== shown) element.replaceChildren(...build(value));
    shown = json;
  };
}
