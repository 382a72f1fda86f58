// The panels of Mission, Zombie Defense, Hunt, Battle and Realm: how it stands, and the belts.

import { copyOf, find, fromTemplate, setText } from "../../../dom.js";
import { claims, errands, figures } from "../contest.js";
import { keepParts } from "../modes.js";
import { belt } from "./belt.js";
import { Hand } from "./hand.js";
import markup from "./powers.html";
import { wand } from "./wand.js";

/** @typedef {import("../../../arcade/game.js").Control} Control */

/**
 * @typedef {object} Panels
 * @property {string} mode
 * @property {import("../answers.js").Contest} contest Null in a mode with no goal.
 * @property {{seat: number, denial: string | null}[]} people
 */

export const POWER_MODES = ["mission", "zombie", "hunt", "battle", "realm"];
const MOST_POWERS = 9;

/** @type {Control[]} */
export const POWER_CONTROLS = [
  ...Array.from({ length: MOST_POWERS }, (_, n) => ({
    name: `power${n + 1}`,
    title: `Power ${n + 1}`,
    keys: [`Digit${n + 1}`],
  })),
  { name: "lastPower", title: "The power before", keys: ["KeyQ"], pad: [4] },
  { name: "nextPower", title: "The next power", keys: ["KeyE"], pad: [5] },
];
/** They work for one person too. @type {Control[]} */
export const SECOND_CONTROLS = [
  { name: "secondLast", title: "Second person: the power before", keys: ["BracketLeft"], pad: [4] },
  { name: "secondNext", title: "Second person: the next power", keys: ["BracketRight"], pad: [5] },
];

/**
 * The keys for powers beyond a match's last, and those for a second person if it has none.
 * @param {import("../../../arcade/match.js").Match} match
 */
export function unusedControls(match) {
  const { mode, people } = /** @type {Panels} */ (match.panels());
  if (!POWER_MODES.includes(mode)) return [];
  const { length } = JSON.parse(match.play.ask("catalogue")).powers;
  const spare = POWER_CONTROLS.slice(length, MOST_POWERS);
  return [...spare, ...(people.length > 1 ? [] : SECOND_CONTROLS)].map(({ name }) => name);
}

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @param {() => Panels} [read] For panels that add to these, and would share each reading.
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function powers(match, read = () => /** @type {Panels} */ (match.panels())) {
  let now = read();
  const { mode, contest, people } = now;
  /** @type {import("../answers.js").Catalogue} */
  const catalogue = JSON.parse(match.play.ask("catalogue"));
  const parts = document.importNode(fromTemplate(markup), true);
  keepParts(parts, mode);
  const [panel, prompts] = [find(parts, ".arena"), find(parts, ".prompts")];
  find(prompts, people.length > 1 ? ".alone" : ".together").remove();
  for (const place of parts.querySelectorAll(".brief")) setText(place, contest.brief);

  const [headline, goals, shares] = [
    figures(contest),
    errands(contest),
    claims(contest, (seat) => match.personIn(seat)),
  ];
  if (goals) find(panel, ".agenda").prepend(goals.element);
  if (shares) panel.prepend(shares.element);

  const hands = people.map(({ seat }) => new Hand(match.play, seat, catalogue));
  const blank = find(panel, ".purse");
  const purses = hands.map(() => copyOf(blank));
  blank.replaceWith(...purses);
  const showBelts = hands.map((hand, place) =>
    belt(purses[place], { hand, place, powers: catalogue.powers, contest }),
  );
  let [pointing] = hands;
  const size = match.info.bounds.slice(2).map((length) => length / catalogue.tile);

  return {
    mode,
    steers: false,
    countdown: Infinity,
    isBriefing: true,
    mapSeconds: 1,
    unsaid: ["gamestart", "refusal", "power"],
    isShared: people.length > 1,
    headline: headline.element,
    panel,
    prompts,
    tool: wand({ hands, pointing: () => pointing, side: catalogue.tile, size }),
    update() {
      now = read();
      for (const part of [headline, goals, shares]) part?.show(now.contest);
      now.people.forEach(({ seat, denial }, place) => {
        const { mana } = now.contest.seats[seat];
        hands[place].follow(match.tick, mana, denial !== null);
        showBelts[place](mana, denial);
        purses[place].classList.toggle("pointing", hands[place] === pointing);
      });
    },
    banner: () => now.contest.alert ?? "",
    mark: () => "",
    command(name) {
      const [verb, place, power] = name.split(" ");
      const digit = /^power(\d)$/.exec(name)?.[1];
      const way = /^(last|secondLast)/.test(name) ? -1 : 1;
      if (verb === "take") (pointing = hands[Number(place)]).take(Number(power));
      else if (digit) (pointing = hands[0]).take(Number(digit) - 1);
      else if (name.endsWith("Power")) (pointing = hands[0]).turn(way);
      else if (name.startsWith("second")) hands[hands.length - 1].turn(way);
    },
    onward: () => (mode === "mission" && read().contest.winner !== null ? "Next mission" : ""),
  };
}
