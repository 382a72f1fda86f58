// The panels of Arcade and Rogue: how the hero is, and a button for each deed.

import { find, fromTemplate, setText } from "../../../dom.js";
import { figure } from "../../../figures.js";
import { capital } from "../../../words.js";
import { keepParts } from "../modes.js";
import { time } from "../words.js";
import markup from "./hero.html";

/**
 * @typedef {object} Panels
 * @property {import("../answers.js").Hero & {is_sick: boolean, can_breed: boolean}
 *   & Record<"stomach" | "stomach_cap" | "hunger" | "cooldown", number>} hero
 * @property {number} aim Where the person faces, which the rules may not have been told yet.
 * @property {boolean} is_starving
 * @property {number} stalkers
 * @property {string | null} tip How the hero is built to feed.
 * @property {string | null} refusal Why the last deed did nothing, if that was just now.
 */

/** How many of the board's pixels show along the screen's mean side, and the bounds on the scale. */
const [SPAN, NEAREST, FARTHEST] = [350, 0.22, 0.55];

/** @type {import("../../../arcade/game.js").Control[]} */
export const HERO_CONTROLS = [
  { name: "strike", title: "Strike, or eat", keys: ["Space"], pad: [7, 0], button: 0 },
  { name: "leech", title: "Leech", keys: ["KeyE"], pad: [6, 2], button: 1 },
  { name: "bud", title: "Bud a child", keys: ["KeyQ"], pad: [3], button: 2 },
  { name: "lay", title: "Lay an egg", keys: ["KeyR"], pad: [1], button: 3 },
  { name: "give", title: "Give energy", keys: ["KeyG"], pad: [4], button: 4 },
];
/** @type {import("../../../arcade/game.js").Control} */
export const WAIT = { name: "wait", title: "Let time pass", keys: ["KeyX"], pad: [5], button: 5 };

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @param {string} mode
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function hero(match, mode) {
  const parts = fromTemplate(markup);
  keepParts(parts, mode);
  const [headline, panel] = [find(parts, ".tally"), find(parts, ".plight")];
  const read = () => /** @type {Panels} */ (match.panels());
  setText(find(parts, ".tip"), read().tip ?? "");
  let [advice, facing] = ["", 0];

  /** @type {(name: string, value: number, most: number) => void} */
  const showGauge = (name, value, most) => {
    const gauge = find(panel, `.${name}`);
    setText(find(gauge, "b"), figure(value));
    find(gauge, "i").style.scale = `${Math.min(value / (most || 1), 1)} 1`;
  };

  return {
    mode,
    steers: true,
    // In Rogue, nothing will happen until the person moves anyway.
    countdown: mode === "rogue" ? Infinity : undefined,
    closeness: (_, [width, height]) =>
      Math.min(Math.max(SPAN / Math.sqrt(width * height), NEAREST), FARTHEST),
    mapSeconds: 1,
    headline,
    panel,
    prompts: find(parts, ".prompts"),
    update() {
      const { hero, is_starving: isStarving, refusal, stalkers, aim } = read();
      facing = aim;
      const warning = isStarving && hero.stomach === 0 ? "You are starving" : "";
      advice = capital(refusal ?? warning);
      const figures = {
        stalkers,
        score: figure(hero.score),
        time: time(hero.ticks),
        hunger: `×${(hero.hunger / 100).toFixed(1)}`,
      };
      for (const [name, text] of Object.entries(figures)) {
        const place = headline.querySelector(`[data-figure=${name}]`);
        if (place) setText(place, text);
      }
      showGauge("energy", hero.energy, hero.cap);
      showGauge("stomach", hero.stomach, hero.stomach_cap);
      setText(find(panel, ".energy span"), hero.is_sick ? "Energy · sick" : "Energy");
      headline.classList.toggle("stalked", stalkers > 0);
      panel.classList.toggle("sick", hero.is_sick);
      panel.classList.toggle("starving", isStarving);
      panel.classList.toggle("fertile", hero.can_breed);
    },
    banner: () => advice,
    mark: () => `aim ${facing}`,
    command() {},
  };
}
