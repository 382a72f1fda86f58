// The graphs' tab: how many gospers there have been, and what they have spent their points on.

import { find } from "../../dom.js";
import { Chart } from "./chart.js";
import { DIETS, statColor } from "./words.js";

/** All fifteen at once would be a tangle. */
const FIRST_SHOWN = ["photosynthesis", "stomach", "attack", "defence", "sight"];
/** The rarest are at the bottom, where the axis makes a thin band easy to read. */
const BANDS = /** @type {const} */ (["parasite", "meat", "mixed", "plant"]);

/** @typedef {import("./chart.js").Series} Series */

/** @type {import("./observatory.js").Page} */
export function graphs(page, { ask, catalogue }) {
  /** @type {HTMLTemplateElement} */
  const blank = find(page, "template");
  /** @type {(section: HTMLElement, series: Series[]) => Chart} */
  const chart = (section, series) => {
    section.append(blank.content.cloneNode(true));
    find(section, ".area").ariaLabel = `${find(section, "b").textContent} over time`;
    return new Chart(section, series);
  };

  const population = chart(find(page, ".population"), [
    ...BANDS.map(
      /** @returns {Series} */ (diet) => ({
        title: DIETS[diet].many,
        color: `var(--${diet})`,
        values: ({ diets }) => diets[diet],
        isOn: true,
        isStacked: true,
      }),
    ),
    { title: "Sick", color: "var(--text)", values: ({ sick }) => sick, isOn: true },
  ]);
  const traits = chart(
    find(page, ".averages"),
    catalogue.stats.map(({ name, title }, place) => ({
      title,
      color: statColor(place),
      values: ({ stats }) => stats[name],
      isOn: FIRST_SHOWN.includes(name),
    })),
  );

  let shown = NaN;
  return () => {
    const { census } = ask("status");
    if (census === shown) return;
    shown = census;
    const history = ask("history");
    population.show(history);
    traits.show(history);
  };
}
