// The creator's tools: what each is called, and the power that a dab of it sends.

import { capital } from "../../../words.js";

/** @typedef {{name: string, title: string, hint?: string, color?: string}} Variety */

/**
 * @typedef {object} Dab
 * @property {{x: number, y: number, radius: number}} area In tiles.
 * @property {string} variety The name of the one that is chosen.
 * @property {number} level
 * @property {number | null} selected A gosper's id.
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} title
 * @property {string} key
 * @property {string} icon A path to stroke, on a grid of 24.
 * @property {(catalogue: import("../answers.js").Catalogue) => Variety[]} [varieties]
 * @property {number} [radius] The size that its brush has at first.
 * @property {(dab: Dab) => Record<string, object> | null} [power] A tool with none inspects.
 */

/** @type {Tool[]} */
export const TOOLS = [
  {
    name: "inspect",
    title: "Inspect",
    key: "Digit1",
    icon: "M10.5 4.5a6 6 0 1 0 .01 0zM15 15l5 5",
  },
  {
    name: "create",
    title: "Create",
    key: "Digit2",
    icon: "M12 4a8 8 0 1 0 .01 0zM8.5 12h7M12 8.5v7",
    varieties: ({ kinds }) => kinds,
    radius: 1,
    power: ({ area, variety }) => ({ create: { ...area, kind: variety } }),
  },
  {
    name: "copy",
    title: "Copy",
    key: "Digit3",
    icon: "M14.5 9a5.5 5.5 0 1 0 .01 0zM6.5 14A5.5 5.5 0 1 1 14 6.5",
    radius: 0,
    power: ({ area, selected }) => (selected === null ? null : { copy: { ...area, id: selected } }),
  },
  {
    name: "remove",
    title: "Remove",
    key: "Digit4",
    icon: "M13 3 6 13.5h5L10 21l8-11h-5.5z",
    radius: 3,
    power: ({ area }) => ({ remove: area }),
  },
  {
    name: "infect",
    title: "Infect",
    key: "Digit5",
    icon: "M12 7a5 5 0 1 0 .01 0zM12 3v4m0 10v4m-9-9h4m10 0h4M5.5 5.5l3 3m7 7 3 3m0-13-3 3m-7 7-3 3",
    radius: 2,
    power: ({ area }) => ({ infect: area }),
  },
  {
    name: "cure",
    title: "Cure",
    key: "Digit6",
    icon: "M12 20l-7-7.2a4.6 4.6 0 0 1 7-6 4.6 4.6 0 0 1 7 6z",
    radius: 6,
    power: ({ area }) => ({ cure: area }),
  },
  {
    name: "ground",
    title: "Ground",
    key: "Digit7",
    icon: "M3 19 9.5 6l4 8 2.5-3.5L21 19z",
    varieties: ({ grounds }) =>
      // The void is what lies outside a round map.
      grounds
        .filter(({ name }) => name !== "void")
        .map(({ name, open }) => ({
          name,
          title: capital(name),
          hint: open ? "" : "Nothing can stand on it",
          color: `var(--swatch-${name})`,
        })),
    radius: 2,
    power: ({ area, variety }) => ({ set_tiles: { ...area, ground: variety } }),
  },
  {
    name: "levels",
    title: "Levels",
    key: "Digit8",
    icon: "M4 7h16M4 12h16M4 17h16M9 5v4m6 1v4m-7 1v4",
    varieties: () => [
      { name: "light", title: "Light", hint: "Feeds plants" },
      { name: "difficulty", title: "Difficulty", hint: "Slows every action" },
      { name: "advantage", title: "Advantage", hint: "Helps whoever fights from it" },
    ],
    radius: 4,
    power: ({ area, variety, level }) => ({ set_tiles: { ...area, [variety]: level } }),
  },
  {
    name: "sky",
    title: "Sky",
    key: "Digit9",
    icon: "M7.5 18a4 4 0 0 1-.4-8 5.2 5.2 0 0 1 10 1 3.5 3.5 0 0 1-.1 7z",
  },
  {
    name: "overlays",
    title: "Overlays",
    key: "KeyO",
    icon: "m12 4 9 5-9 5-9-5zM3 14l9 5 9-5",
  },
];
