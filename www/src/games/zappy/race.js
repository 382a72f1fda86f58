// The level race: a line for each team, from tick 0 to the tick on show.

import { find, make, setText } from "../../dom.js";
import { figure } from "../../figures.js";
import { ranking } from "./parts.js";

/** The side of the drawing, in its own units. It is stretched to fit. */
const SIDE = 1000;
/** So many of the leaders have their figures at the ends of their lines. */
const RUNNERS = 4;
/** Teams that are level would hide each other's lines, so each is raised a little. */
const SPREAD = 14;

/**
 * @param {HTMLElement} root
 * @param {import("./answers.js").Kit} kit
 * @returns {(standings: import("./answers.js").Standings) => void}
 */
export function race(root, { reel, ask, catalogue, art }) {
  const { teams, goal, victory } = catalogue;
  const [drawing, course] = [find(root, ".lines"), find(root, ".course")];
  const lanes = teams.map(({ tone }, team) => {
    const line = /** @type {SVGElement} */ (find(drawing, ".rules").cloneNode());
    // With more than sixteen teams, two have each colour.
    const isSecond = teams.findIndex((other) => other.tone === tone) < team;
    line.setAttribute("class", isSecond ? "lane dashed" : "lane");
    line.dataset.tone = tone;
    return { line, runner: make("span", "runner", art.figure(team)) };
  });
  drawing.append(...lanes.map(({ line }) => line));
  course.append(...lanes.map(({ runner }) => runner));

  // A team's progress is a whole level when all the players that it needs have that level.
  setText(find(root, ".facts"), `mean of the best ${victory.players}`);
  const levels = Array.from({ length: victory.level }, (_, below) => victory.level - below);
  find(root, ".levels").append(...levels.map((level) => make("span", "", `${level}`)));
  const rules = levels.map((_, above) => `M0 ${(SIDE * above) / victory.level}H${SIDE}`);
  find(drawing, ".rules").setAttribute("d", rules.join(""));

  return (standings) => {
    const now = Math.max(reel.tick, 1);
    /** @type {(team: number, progress: number) => number} */
    const y = (team, progress) => Math.round(SIDE * (1 - progress / goal) - SPREAD * (team % 3));
    const paths = teams.map((_, team) => `M0 ${y(team, 0)}`);
    for (const { tick, team, progress } of /** @type {import("./answers.js").Lap[]} */ (
      ask("laps")
    )) {
      paths[team] += `H${Math.round((SIDE * tick) / now)}V${y(team, progress)}`;
    }
    const leaders = ranking(standings).slice(0, RUNNERS);
    const progress = standings.teams.map((team) => team.progress);
    lanes.forEach(({ line, runner }, team) => {
      line.setAttribute("d", `${paths[team]}H${SIDE}`);
      const rank = leaders.indexOf(team);
      runner.hidden = rank < 0;
      const isNear = (/** @type {number} */ other) => progress[other] - progress[team] < goal / 9;
      runner.style.setProperty("--behind", `${leaders.slice(0, rank).filter(isNear).length}`);
      runner.style.bottom = `${(100 * progress[team]) / goal}%`;
    });
    setText(find(root, ".until"), `tick ${figure(reel.tick)}`);
    const places = leaders.map((team) => `${teams[team].name} ${progress[team]}`);
    course.ariaLabel = `Progress toward ${goal}, up to tick ${reel.tick}: ${places.join(", ")}`;
  };
}
