// One tile: its ground, its three levels, and who is on it.

import { find, setText } from "../../dom.js";
import { capital } from "../../words.js";
import { gauge } from "./gauge.js";

const MAX_LEVEL = 9;

const LEVELS = /** @type {const} */ ([
  ["light", "Light", "var(--energy)"],
  ["difficulty", "Difficulty", "var(--mixed)"],
  ["advantage", "Advantage", "var(--meat)"],
]);

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Catalogue} catalogue
 * @param {(change: object) => void} [change] Is given the part of the tile that is to be set.
 */
export function tileCard(card, { grounds }, change) {
  const list = find(card, ".levels");
  const levels = LEVELS.map(([name, title, color]) => {
    const onSet = change && ((/** @type {number} */ level) => change({ [name]: level }));
    return { name, bar: gauge(list, { title, color, steps: MAX_LEVEL, onSet }) };
  });
  const sun = gauge(list, { title: "Sunlight now", color: "var(--energy)" });
  /** @type {HTMLSelectElement} */
  const ground = find(card, ".terrain select");
  find(card, ".terrain").hidden = !change;
  ground.append(...grounds.map(({ name }) => new Option(capital(name), name)));
  ground.onchange = () => change?.({ ground: ground.value });

  return (/** @type {import("./answers.js").Tile} */ tile) => {
    setText(find(card, ".called"), capital(tile.ground));
    const barred = tile.open ? "" : " · nothing can stand here";
    setText(find(card, ".facts"), `Tile ${tile.x}, ${tile.y}${barred}`);
    find(card, ".to-occupant").hidden = tile.occupant === null;
    if (ground.value !== tile.ground && !ground.matches(":focus")) ground.value = tile.ground;
    for (const { name, bar } of levels) {
      bar.show(tile[name], MAX_LEVEL, `${tile[name]} / ${MAX_LEVEL}`);
    }
    sun.show(tile.sunlight, 100, `${tile.sunlight}%`);
  };
}
