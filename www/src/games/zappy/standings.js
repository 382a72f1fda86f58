// How the teams stand: the headline above the board, and the table on the end card.

import { find, heading, make } from "../../dom.js";
import { figure } from "../../figures.js";
import { ranking, refilled } from "./parts.js";

/** @typedef {import("./answers.js").Standings} Standings */
/** @typedef {import("./answers.js").Kit} Kit */

const TEAMS_IN_HEADLINE = 3;

/**
 * @param {HTMLElement} root
 * @param {Kit} kit
 * @returns {(standings: Standings) => void}
 */
export function headline(root, kit) {
  const show = refilled(root, (/** @type {number[][]} */ leaders) =>
    leaders.map(([team, progress]) => {
      const score = make("span", "", make("b", "", `${progress}`), `/${kit.catalogue.goal}`);
      const parts = [
        kit.art.figure(team),
        kit.art.name(team),
        " ",
        score,
        bar(team, progress, kit),
      ];
      return make("p", "", ...parts);
    }),
  );
  return (standings) => {
    // The leaders are in the order of their teams, so that they do not keep changing places.
    const leaders = ranking(standings)
      .slice(0, TEAMS_IN_HEADLINE)
      .sort((a, b) => a - b);
    show(leaders.map((team) => [team, standings.teams[team].progress]));
  };
}

/**
 * @param {HTMLElement} card
 * @param {Kit} kit
 */
export function results(card, kit) {
  return refilled(find(card, "tbody"), (/** @type {Standings} */ standings) => {
    card.classList.toggle("high", winningRow(standings, kit) >= kit.catalogue.rows / 2);
    return ranking(standings).map((team) => {
      const { progress, best_level, players, joined, starved } = standings.teams[team];
      const counts = [best_level, players, joined, starved].map((it) => make("td", "", figure(it)));
      return make(
        "tr",
        "",
        heading("row", make("div", "", kit.art.figure(team), kit.art.name(team))),
        make("td", "", `${progress}/${standings.goal}`, bar(team, progress, kit)),
        ...counts,
      );
    });
  });
}

/**
 * The row of the board on which the winners stand, or 0 if there are none.
 * @param {Standings} standings
 * @param {Kit} kit
 */
function winningRow({ teams, winner }, { ask, catalogue }) {
  /** @type {import("./answers.js").Roster | undefined} */
  const roster = ask("teams")[teams.findIndex(({ name }) => name === winner)];
  const best = roster?.living.find(({ level }) => level >= catalogue.victory.level);
  return best ? ask(`player ${best.seat}`).at[1] : 0;
}

/**
 * A team's progress, with a notch for each level.
 * @param {number} team
 * @param {number} progress
 * @param {Kit} kit
 */
function bar(team, progress, { catalogue: { teams, goal, victory } }) {
  const element = make("i", "progress");
  element.dataset.tone = teams[team].tone;
  element.style.setProperty("--share", `${(100 * progress) / goal}%`);
  element.style.setProperty("--notches", `${victory.level}`);
  return element;
}
