// The panels of a game: the race above the board, and under it the task, the pockets and two buttons.

import { REST } from "../../../arcade/match.js";
import { copyOf, find, fromTemplate, setText } from "../../../dom.js";
import { Art } from "../art.js";
import markup from "./hud.html";

/**
 * `sim/zappy/src/live/panels.rs` says what each is.
 * @typedef {object} Panels
 * @property {number} seat
 * @property {number} level
 * @property {number} score
 * @property {number} pace
 * @property {boolean} is_hurried
 * @property {{kind: string, text: string}} task
 * @property {string | null} refusal
 * @property {number} food
 * @property {number} meal
 * @property {number} food_wanted
 * @property {boolean} is_hungry
 * @property {number} goal
 * @property {boolean} is_laying
 * @property {{name: string, carried: number, has: number, needs: number}[]} stones
 * @property {{name: string, tone: string, progress: number, is_in_ritual: boolean}[]} race
 */

/** In ticks. No game of the menu's comes near it, but a stored one may have been tampered with. */
const LONGEST_HEAD_START = 5000;
/** Lengths of the board for each of the screen's pixels: tiles of 32, 44 and 72 of them. */
const [TOO_FAR, NEAR, NEAREST] = [2, 64 / 44, 64 / 72];

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function hud(match) {
  const parts = fromTemplate(markup);
  const [headline, panel] = [find(parts, ".contest"), find(parts, ".kit")];
  const read = () => /** @type {Panels | null} */ (match.panels());
  // The rivals' head start is played at once, so that the person has hatched when they first look.
  while (!read() && match.isRunning && match.tick < LONGEST_HEAD_START) match.step(REST, false);
  let now = read();
  const seat = now?.seat ?? 0;

  const art = new Art(JSON.parse(match.play.ask("catalogue")));

  const runners = (now?.race ?? []).map(() => copyOf(find(parts, ".runner")));
  const stones = (now?.stones ?? []).map((_, place) => {
    const item = copyOf(find(parts, ".wanted"));
    item.prepend(art.resource(place + 1));
    return item;
  });
  find(headline, ".runners").append(...runners);
  find(panel, "ul").append(...stones);
  find(panel, ".larder").prepend(art.resource(0));
  // A button that took the focus would take the space bar too.
  panel.onmousedown = (event) => event.preventDefault();

  return {
    mode: "race",
    mention: new RegExp(`#${seat}\\b`),
    steers: true,
    // Hunger starts at once, so a newcomer may read for as long as they like.
    countdown: Infinity,
    closeness: (whole, _, wish) => {
      if (whole > TOO_FAR) return wish === "whole" ? whole : NEAR;
      return wish === "close" ? NEAREST : whole;
    },
    mapSeconds: 0.2,
    // The person sees it all, so what the others can see is only clutter.
    overlays: () => match.info.overlays.map(({ name }) => name === "ripples"),
    headline,
    panel,
    prompts: find(parts, ".prompts"),
    update() {
      now = read() ?? now;
      if (!now) return;
      setText(find(headline, ".own-level"), now.level);
      setText(find(headline, ".points"), now.score);
      now.race.forEach((team, place) => showRunner(runners[place], team, place === 0));
      now.stones.forEach((stone, place) => showStone(stones[place], stone));
      showNeeds(panel, now);
    },
    speed: () => (now?.pace ?? match.info.rate) / match.info.rate,
    banner: () => now?.refusal ?? "",
    mark: () => "",
    command() {},
    wantsPoint: () => true,
    point: (from) => match.play.tell(seat, JSON.stringify(from.map(Math.floor))),
  };
}

/**
 * @param {HTMLElement} runner
 * @param {Panels["race"][number]} team
 * @param {boolean} isOwn
 */
function showRunner(runner, { name, tone, progress, is_in_ritual: isInRitual }, isOwn) {
  const label = isOwn ? "Your team" : name;
  runner.classList.toggle("chanting", isInRitual);
  if (runner.ariaLabel === label && runner.ariaValueNow === String(progress)) return;
  Object.assign(runner, { ariaLabel: label, ariaValueNow: progress });
  runner.dataset.tone = tone;
  setText(find(runner, "bdi"), label);
  find(runner, "i").style.scale = `${progress}% 1`;
}

/**
 * @param {HTMLElement} item
 * @param {Panels["stones"][number]} stone
 */
function showStone(item, { name, carried, has, needs }) {
  setText(find(item, "b"), needs > 0 ? `${has}/${needs}` : "–");
  setText(find(item, "small"), carried > 0 ? `${name} ×${carried}` : name);
  item.classList.toggle("lacking", has < needs);
  item.classList.toggle("needless", needs === 0);
}

/**
 * @param {HTMLElement} panel
 * @param {Panels} now
 */
function showNeeds(panel, { task, food, meal, food_wanted: wanted, goal, ...now }) {
  setText(find(panel, ".task"), task.text);
  if (panel.dataset.task !== task.kind) panel.dataset.task = task.kind;
  setText(find(panel, ".larder b"), food < wanted ? `${food}/${wanted}` : `${food} ✓`);
  find(panel, ".larder i").style.scale = `${Math.min((food + meal / 100) / (wanted + 1), 1)} 1`;
  const whose = now.is_laying ? "On this tile" : now.level > 1 ? "Team's stones" : "Your stones";
  setText(find(panel, ".shopping > small"), `${whose} for level ${goal}`);
  panel.classList.toggle("hungry", now.is_hungry);
  panel.classList.toggle("hurried", now.is_hurried);
}
