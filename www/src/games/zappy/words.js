// Figures and small parts that several panels show.

import { make } from "../../dom.js";

/** @param {number} value */
export const grouped = (value) => value.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const several = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The teams' numbers, the furthest ahead first.
 * @param {import("./answers.js").Standings} standings
 */
export function ranking({ teams }) {
  return [...teams.keys()].sort((a, b) => teams[b].progress - teams[a].progress);
}

/**
 * @param {"row" | "col"} scope
 * @param {(Node | string)[]} content
 */
export function heading(scope, ...content) {
  return Object.assign(make("th", "", ...content), { scope });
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
