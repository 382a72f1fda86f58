// The panels of a level: health above the water, and under it each person's slider.

import { copyOf, find, fromTemplate, setText } from "../../../dom.js";
import { showVitals } from "../vitals.js";
import { Bench } from "./bench.js";
import { closeness } from "./closeness.js";
import markup from "./hud.html";

/**
 * `sim/protozoa/src/live/panels.rs` says what each is.
 * @typedef {object} Panels
 * @property {string} level
 * @property {string} about
 * @property {boolean} is_staged
 * @property {string | null} sign
 * @property {number} similar
 * @property {number} keyed
 * @property {number[]} span
 * @property {Person[]} people
 */

/**
 * @typedef {object} Person
 * @property {number} seat
 * @property {string} name
 * @property {"absent" | "swimming" | "died" | "left" | "travelled"} fate
 * @property {boolean} has_reached
 * @property {number} wish
 * @property {Cell | null} cell
 */

/**
 * @typedef {object} Cell
 * @property {number} id
 * @property {number} size
 * @property {number} health
 * @property {number} color
 * @property {string} color_name
 * @property {number} members
 * @property {{from: string, size: number, is_answered: boolean} | null} offer
 * @property {{color: number, is_veil: boolean}[]} marks
 */

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function hud(match) {
  const parts = document.importNode(fromTemplate(markup), true);
  const [headline, panel, prompts] = [".pulse", ".tray", ".prompts"].map((it) => find(parts, it));
  const read = () => /** @type {Panels} */ (match.panels());
  let now = read();
  const [first, second] = now.people.map(({ seat }) => seat);
  /** @type {(seat: number, text: string) => void} */
  const tell = (seat, text) => match.play.tell(seat, text);
  const benches = now.people.map((person) => {
    const [row, offer] = [".bench", ".offer"].map((it) => copyOf(find(parts, it)));
    find(panel, ".benches").append(row);
    find(panel, ".bubbles").append(offer);
    return new Bench(row, offer, person, (text) => tell(person.seat, text));
  });
  setText(find(headline, "b"), now.level);
  setText(find(prompts, ".about"), now.about);
  const arrival = find(panel, ".arrival");
  const finder = () => now.people.find(({ cell, has_reached }) => cell && has_reached);
  let isStaying = false;

  return {
    mode: "drift",
    steers: true,
    isSteady: true,
    countdown: Infinity,
    closeness: closeness(() => now.span),
    mapSeconds: 0.5,
    headline,
    panel,
    prompts,
    update() {
      now = read();
      const offer = now.people[0].cell?.offer;
      if (offer) offer.from = match.personIn(Number(offer.from.slice(1)) - 1) || offer.from;
      now.people.forEach((person, place) => benches[place].show(person, now));
      const cell = now.people.find(({ cell }) => cell)?.cell;
      showGauges(headline, now.people);
      panel.classList.toggle("fading", !cell);

      arrival.hidden = !finder() || isStaying;
      find(panel, ".onward").hidden = !finder() || !isStaying;
      const isAsking = !arrival.hidden || now.people.some(({ cell }) => cell?.offer);
      const sign = find(panel, ".sign");
      // The words stay while they fade.
      if (now.sign) setText(sign, now.sign);
      sign.classList.toggle("shown", now.sign !== null && !isAsking);
      sign.hidden = isAsking;
      find(panel, ".second").hidden = second === undefined || !cell;
      setText(find(panel, ".second span"), now.people[1]?.cell ? "P2 leaves" : "Add P2");
    },
    banner: () => "",
    mark: () => "",
    command(name) {
      const [word, named] = name.split(" ");
      const seat = named ? Number(named) : now.keyed;
      const offer = now.people.find((person) => person.seat === seat)?.cell?.offer;
      const answersGoal = !named && !arrival.hidden && (!offer || offer.is_answered);
      if (word === "stay" || (word === "no" && answersGoal)) isStaying = true;
      else if (word === "travel" || (word === "yes" && answersGoal))
        tell(finder()?.seat ?? first, "travel");
      else if (word !== "second") tell(seat, word);
      else if (second !== undefined) tell(second, now.people[1].cell ? "leave" : "join");
    },
    wantsPoint: () => true,
    drag: (point) => tell(first, `push ${point.map(Math.round).join(" ")}`),
    farewell() {
      const { people, is_staged: isStaged, level } = read();
      if (people.some(({ fate }) => fate === "travelled"))
        return { goesOn: isStaged, remark: `${level} is completed.` };
      const hasDied = people[0].fate === "died" && isStaged && !match.isOnline;
      const remark = `Your cell has dissolved${hasDied ? ", and begins again at the smallest size" : ""}.`;
      return { goesOn: false, remark };
    },
  };
}

/**
 * One for each cell: two people in a team share theirs.
 * @param {HTMLElement} headline
 * @param {Person[]} people
 */
function showGauges(headline, people) {
  const isShared = people.length > 1 && people[0].cell?.id === people[1].cell?.id;
  const isNamed = !isShared && ["swimming", "died"].includes(people[1]?.fate);
  headline.querySelectorAll(".gauges p").forEach((gauge, place) => {
    const cell = place > 0 && isShared ? null : people[place]?.cell;
    gauge.toggleAttribute("hidden", !cell);
    if (!cell) return;
    setText(find(gauge, ".whose"), isNamed ? people[place].name : "");
    showVitals(find(gauge, ".vitals"), cell);
    setText(find(gauge, "small"), `${cell.health} of ${cell.size}`);
  });
}
