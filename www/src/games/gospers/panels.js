// The player's panels: the headline, the observatory and the end card.

import { find, fromTemplate, make, setText } from "../../dom.js";
import { figure } from "../../figures.js";
import { claims, figures } from "./contest.js";
import { setShare, spot } from "./gauge.js";
import { keepParts } from "./modes.js";
import { observatory } from "./observatory.js";
import markup from "./panels.html";
import { realmPanels } from "./realm-panels.js";
import { fillResults } from "./results.js";
import { DIETS, time } from "./words.js";

/** @typedef {import("./answers.js").Status} Status */

/** Seventeen tiles: near enough for faces, with room for most gospers' senses. */
const CLOSE_UP = 17 * 16;
/** The ship is shot at from further off. */
const SHIP_CLOSE_UP = 28 * 16;

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel, redraw) {
  const parts = fromTemplate(markup);
  const [headline, results] = [find(parts, ".census"), find(parts, ".epitaph")];
  /** @type {import("./answers.js").Ask} */
  const ask = (question) => JSON.parse(reel.session.ask(question));
  const read = () => /** @type {Status} */ (reel.standings());
  const { mode, contest } = read();
  headline.dataset.mode = mode;
  keepParts(parts, mode);
  setText(find(parts, ".brief"), contest?.brief ?? "");
  if (contest?.realm) return realmPanels(reel, parts, contest);
  const study = observatory({ ask, onChange: redraw });
  const showHeadline = contest ? standing(headline, contest) : census(headline);
  // A hero's run is about the hero, until the viewer looks elsewhere.
  let isOnHero = true;
  const hero = () => {
    const { hero, contest } = read();
    return (hero ?? contest?.ship)?.at ?? null;
  };

  return {
    headline,
    results,
    scoreboard: study.element,
    guide: find(parts, ".primer"),
    mark: study.mark,
    update() {
      const status = read();
      showHeadline(status);
      study.update();
      if (reel.tick === reel.info.ticks) fillResults(results, status, ask);
    },
    study: {
      title: "Observatory",
      closeUp: contest?.ship ? SHIP_CLOSE_UP : CLOSE_UP,
      pick: study.pick,
      lead: () => (study.following ? study.place() : isOnHero ? hero() : null),
      release: () => (study.following = isOnHero = false),
      clear() {
        const wasMarked = study.mark() !== "";
        if (wasMarked) study.select(null);
        return wasMarked;
      },
    },
  };
}

/**
 * @param {HTMLElement} headline
 * @param {import("./answers.js").Contest} first
 */
function standing(headline, first) {
  const parts = [claims(first), figures(first)].filter((part) => part !== null);
  // A reader who comes upon an embed has seen no menu.
  const billing = make("p", "billing");
  headline.replaceChildren(billing, ...parts.map(({ element }) => element));
  return (/** @type {Status} */ status) => {
    const contest = status.contest ?? first;
    parts.forEach(({ show }) => show(contest));
    setText(billing, [contest.title, aimOf(contest)].filter(Boolean).join(": "));
  };
}

/** @param {import("./answers.js").Contest} contest */
function aimOf({ goals, ship, figures: [{ text, name }], winning_share: isBattle }) {
  if (isBattle) return `${text} ${name}`;
  if (ship) return `hull ${ship.hull}, against ${ship.pattern}`;
  return goals.find((goal) => !goal.is_must && !goal.is_met)?.text;
}

/** @param {HTMLElement} headline */
function census(headline) {
  const diets = /** @type {import("./answers.js").Diet[]} */ (Object.keys(DIETS));
  const slices = diets.map((diet) => spot(`var(--${diet})`));
  find(headline, ".shares").append(...slices);

  return (/** @type {Status} */ { gospers, generation, dominant, hero, diets: counts }) => {
    setText(find(headline, ".living"), figure(gospers));
    setText(find(headline, ".noun"), gospers === 1 ? "gosper" : "gospers");
    // The diets are as of the last census.
    const counted = diets.reduce((sum, diet) => sum + counts[diet], 0);
    diets.forEach((diet, place) => setShare(slices[place], "width", counts[diet], counted));
    const era = hero
      ? `Score ${figure(hero.score)} in ${time(hero.ticks)}`
      : `Generation ${figure(generation)}`;
    setText(find(headline, ".era"), era);
    const foremost = find(headline, ".foremost");
    foremost.hidden = !dominant;
    foremost.style.setProperty("--skin", dominant?.color ?? "");
    setText(find(foremost, "bdi"), dominant ? `Largest: ${dominant.name}` : "");
  };
}
