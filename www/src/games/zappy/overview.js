// What shows while nothing is selected: the race, the teams with their players, and the ground.

import { copyOf, find, make, setText } from "../../dom.js";
import { counted, figure } from "../../figures.js";
import { chips } from "./chips.js";
import { race } from "./race.js";

/** Ids are dealt in order, and none is as high as this. */
const NO_SEAT = 2 ** 32 - 1;

/**
 * @param {HTMLElement} page
 * @param {import("./answers.js").Kit} kit
 */
export function overview(page, kit) {
  const { reel, ask, catalogue, art, selection } = kit;
  const showRace = race(find(page, ".race"), kit);

  const blank = find(page, ".squad");
  const squads = catalogue.teams.map(({ name }, team) => {
    const row = copyOf(blank);
    find(row, "p").prepend(art.figure(team), art.name(team));
    find(row, ".tokens").ariaLabel = `Players of ${name}`;
    return { row, showChips: chips(find(row, ".tokens"), kit) };
  });
  blank.replaceWith(...squads.map(({ row }) => row));

  const totals = catalogue.resources.map(({ name }, index) => {
    const total = make("b", "");
    find(page, ".supplies").append(make("li", "", art.resource(index), ` ${name} `, total));
    return total;
  });

  /** @type {HTMLInputElement} */
  const finder = find(page, ".finder");
  finder.onkeydown = (event) => {
    // Digits would otherwise be taken as keys of the player's.
    if (event.key !== "Escape") event.stopPropagation();
    const id = /^#?(\d+)$/.exec(finder.value.trim())?.[1];
    if (event.key !== "Enter") return finder.setCustomValidity("");
    event.preventDefault();
    if (id && Number(id) < NO_SEAT) return selection.set({ seat: Number(id) });
    finder.setCustomValidity("Give a player’s id, such as 3");
    finder.reportValidity();
  };

  return () => {
    const standings = /** @type {import("./answers.js").Standings} */ (reel.standings());
    /** @type {import("./answers.js").Roster[]} */
    const rosters = ask("teams");
    showRace(standings);
    squads.forEach(({ row, showChips }, team) => {
      const [{ living, departed }, { players, eggs, starved }] = [
        rosters[team],
        standings.teams[team],
      ];
      const alive = players > living.length ? `best ${living.length} of ` : "";
      const counts = [alive + counted(players, "player"), counted(eggs, "egg")];
      if (starved > 0) counts.push(`${figure(starved)} starved`);
      setText(find(row, ".facts"), counts.join(" · "));
      showChips([...living, ...departed]);
    });
    /** @type {number[]} */
    const ground = ask("ground");
    ground.forEach((count, index) => setText(totals[index], figure(count)));
  };
}
