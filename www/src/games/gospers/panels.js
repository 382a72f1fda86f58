// The player's panels: the headline, the observatory and the end card.

import { find, fromTemplate, setText } from "../../dom.js";
import { setShare, spot } from "./gauge.js";
import { observatory } from "./observatory.js";
import markup from "./panels.html";
import { fillResults } from "./results.js";
import { DIETS, figure, time } from "./words.js";

/** @typedef {import("./answers.js").Status} Status */

/** Seventeen tiles: near enough for faces, with room for most gospers' senses. */
const CLOSE_UP = 17 * 16;

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel, redraw) {
  const parts = fromTemplate(markup);
  const [headline, results] = [find(parts, ".census"), find(parts, ".epitaph")];
  /** @type {import("./answers.js").Ask} */
  const ask = (question) => JSON.parse(reel.session.ask(question));
  const study = observatory({ ask, onChange: redraw });
  const showHeadline = census(headline);
  // A hero's run is about the hero, until the viewer looks elsewhere.
  let isOnHero = true;
  const hero = () => (isOnHero && /** @type {Status} */ (reel.standings()).hero?.at) || null;

  return {
    headline,
    results,
    scoreboard: study.element,
    guide: find(parts, ".primer"),
    mark: study.mark,
    update() {
      const status = /** @type {Status} */ (reel.standings());
      showHeadline(status);
      study.update();
      if (reel.tick === reel.info.ticks) fillResults(results, status, ask);
    },
    study: {
      title: "Observatory",
      closeUp: CLOSE_UP,
      pick: study.pick,
      lead: () => (study.following ? study.place() : hero()),
      release: () => (study.following = isOnHero = false),
      clear() {
        const wasMarked = study.mark() !== "";
        if (wasMarked) study.select(null);
        return wasMarked;
      },
    },
  };
}

/** @param {HTMLElement} headline */
function census(headline) {
  const diets = /** @type {import("./answers.js").Diet[]} */ (Object.keys(DIETS));
  const slices = diets.map((diet) => spot(`var(--${diet})`));
  find(headline, ".shares").append(...slices);

  return (/** @type {Status} */ { gospers, generation, dominant, hero, mode, diets: counts }) => {
    headline.dataset.mode = mode;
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
