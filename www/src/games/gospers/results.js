// The end card: the world's totals, what evolved in it, and its greatest lineages.

import { find, make } from "../../dom.js";
import { figure } from "../../figures.js";
import { capital } from "../../words.js";
import { claims, errands } from "./contest.js";
import { spot } from "./gauge.js";
import { leaderboard } from "./leaderboard.js";
import { statColor, time } from "./words.js";

const ROWS = 5;
const TITLES = new Map([
  ["left", "Time left"],
  ["old", "The realm's age"],
  ["hunting", "Time"],
  ["of its life left", "Quarry's life"],
]);

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Status} status
 * @param {import("./answers.js").Ask} ask
 */
export function fillResults(card, status, ask) {
  find(card, ".totals").replaceChildren(
    ...totals(status).map(([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    ),
  );

  if (status.contest) return reckon(card, status.contest);

  /** @type {[import("./answers.js").Catalogue, import("./answers.js").History]} */
  const [{ stats }, history] = [ask("catalogue"), ask("history")];
  // A world that has died out has no means, so its last are those of its last survivors.
  const [first, last] = [
    history.gospers.findIndex(Boolean),
    history.gospers.findLastIndex(Boolean),
  ];
  const changes = stats
    .map(({ name, title }, place) => {
      const [from = 0, to = 0] = [first, last].map((at) => history.stats[name][at]);
      return { title, place, from, to };
    })
    .filter(({ from, to }) => figure(from) !== figure(to))
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))
    .map(({ title, place, from, to }) =>
      row(statColor(place), title, `${figure(from)} → ${figure(to)}`),
    );
  find(card, ".drift ul").replaceChildren(...changes.slice(0, ROWS));

  /** @type {import("./answers.js").Lineage[]} */
  const lineages = ask("lineages");
  const greatest = lineages.sort((a, b) => b.peak - a.peak).slice(0, ROWS);
  find(card, ".dynasties ul").replaceChildren(
    ...greatest.map(({ color, name, peak, died }) =>
      row(color, died === null ? name : `${name}, extinct`, figure(peak)),
    ),
  );
}

/**
 * In a mode with a goal, how that stood takes the place of what evolved.
 * @param {HTMLElement} card
 * @param {import("./answers.js").Contest} contest
 */
function reckon(card, contest) {
  const parts = [errands(contest), claims(contest)].filter((part) => part !== null);
  for (const { show } of parts) show(contest);
  const reckoning = find(card, ".reckoning");
  reckoning.replaceChildren(...parts.map(({ element }) => element));
  if (contest.realm) {
    const board = leaderboard();
    board.show(contest.realm.colonies.slice(0, ROWS));
    reckoning.append(board.element);
  }
  if (contest.ship) {
    reckoning.append(make("p", "", `The last gunners fired ${contest.ship.pattern}.`));
  }
  reckoning.hidden = reckoning.children.length === 0;
  find(card, ".drift").hidden = find(card, ".dynasties").hidden = true;
}

/** @param {import("./answers.js").Contest} contest */
function contestTotals({ figures, seats, ship, realm, ticks }) {
  const sum = (/** @type {"gospers" | "spent"} */ name) =>
    figure(seats.reduce((sum, seat) => sum + seat[name], 0));
  if (realm) {
    const own = figures.map(({ name, text }) => [TITLES.get(name) ?? "Colonies", text]);
    return [...own, ["Alive in all", sum("gospers")], ["Mana a minute", figure(realm.regain)]];
  }
  if (seats.length > 1) {
    return [
      ["Time", time(ticks)],
      ["Alive in all", sum("gospers")],
      ["Mana spent in all", sum("spent")],
    ];
  }
  // A figure's name reads on from its text, and not all of them can stand above it.
  const own = figures.map(({ name, text }) => [TITLES.get(name) ?? capital(name), text]);
  return ship ? own : [...own, ["Mana spent", figure(seats[0].spent)]];
}

/** @param {import("./answers.js").Status} status */
function totals({ hero, contest, gospers, generation, births, deaths }) {
  if (contest) return contestTotals(contest);
  if (hero) {
    return [
      ["Score", figure(hero.score)],
      ["Survived", time(hero.ticks)],
      ["Kills", figure(hero.kills)],
      ["Children", figure(hero.children)],
    ];
  }
  return [
    ["Alive", figure(gospers)],
    ["Generations", figure(generation)],
    ["Births", figure(births)],
    ["Deaths", figure(deaths)],
  ];
}

/** @type {(color: string, name: string, value: string) => HTMLElement} */
const row = (color, name, value) =>
  make("li", "", spot(color), make("bdi", "", name), " ", make("b", "", value));
