// What a gosper is doing, and the choices before it with the reasons for and against each.

import { find, make, setText } from "../../dom.js";
import { capital, signed } from "../../words.js";
import { setShare } from "./gauge.js";

const MOST_OPTIONS = 4;

/** @type {Record<string, [doing: string, choice: string, toward: string] | undefined>} */
const ACTIONS = {
  rest: ["resting", "Rest", ""],
  move: ["moving", "Move", ""],
  bud: ["budding", "Bud a child", "to the"],
  lay: ["laying an egg", "Lay an egg", "to the"],
  attack: ["attacking", "Attack", "to the"],
  leech: ["leeching", "Leech", "from the"],
  eat: ["eating", "Eat", "to the"],
  give: ["giving energy", "Give energy", "to the"],
};

/**
 * The rules' names for what counts in a choice. Those that are plain enough are not here.
 * @type {Record<string, string | undefined>}
 */
const FACTORS = {
  urge: "instinct",
  scent: "the hero's scent",
  energy: "its energy",
  fullness: "a full belly",
  crowd: "the crowd",
  sun: "sunshine",
  gosper: "a gosper",
  egg: "an egg",
  corpse: "a corpse",
  kin: "kinship",
  red: "how red",
  green: "how green",
  blue: "how blue",
  size: "their size",
  armed: "their weapons",
  leafy: "their leaves",
  sick: "they are sick",
  fighting: "a fight",
  light: "light there",
  difficulty: "the going",
  advantage: "vantage",
  shade: "room there",
  lure: "what it senses",
  ahead: "its heading",
};

/**
 * The rows are always there, so that what is below them stays still as its mind changes.
 * @param {HTMLElement} section
 */
export function weighing(section) {
  const rows = Array.from({ length: MOST_OPTIONS }, () => {
    const [what, score, reasons] = [make("span", ""), make("b", ""), make("p", "reasons")];
    const item = make("li", "", make("p", "choice", what, " ", score), reasons);
    find(section, "ol").append(item);
    return { item, what, score, reasons };
  });
  const doing = find(section, ".doing");

  return (/** @type {import("./answers.js").Gosper} */ { action, progress, options }) => {
    setText(doing, `Now ${ACTIONS[action]?.[0] ?? action}`);
    setShare(doing, "--share", progress, 100);
    const scores = options.slice(0, MOST_OPTIONS).map(({ score }) => score);
    const least = Math.min(0, ...scores);
    rows.forEach(({ item, what, score, reasons }, place) => {
      const option = options[place];
      item.classList.toggle("vacant", !option);
      item.ariaHidden = option ? null : "true";
      if (!option) return;
      const [, choice = capital(option.action), link] = ACTIONS[option.action] ?? [];
      const words = option.toward ? [choice, link, option.toward] : [choice];
      setText(what, words.filter(Boolean).join(" "));
      setText(score, signed(option.score));
      setShare(item, "--share", option.score - least, Math.max(...scores) - least);
      showReasons(reasons, option.reasons);
    });
  };
}

/**
 * @param {HTMLElement} line
 * @param {import("./answers.js").Option["reasons"]} reasons
 */
function showReasons(line, reasons) {
  const chips = reasons.map(({ factor, score }) =>
    make(
      "span",
      score > 0 ? "for" : "against",
      make("b", "", signed(score)),
      ` ${FACTORS[factor] ?? factor} `,
    ),
  );
  if (chips.map((chip) => chip.textContent).join("") !== line.textContent) {
    line.replaceChildren(...chips);
  }
}
