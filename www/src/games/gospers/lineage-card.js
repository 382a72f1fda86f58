// What the tree tells of the lineage that is picked.

import { find, make, setText } from "../../dom.js";
import { figure } from "../../figures.js";
import { spot } from "./gauge.js";
import { DIETS, statColor, time } from "./words.js";

const MOST_STATS = 4;

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Catalogue} catalogue
 * @param {import("./selection.js").Selection} selection
 */
export function lineageCard(card, catalogue, selection) {
  const meet = find(card, ".to-member");
  find(card, ".unpick").onclick = () => selection.set({});

  return (/** @type {import("./answers.js").Lineage[]} */ lineages) => {
    const lineage = lineages.find(({ id }) => id === selection.lineage);
    card.hidden = !lineage;
    if (!lineage) return;
    const { name, color, diet, born, died, members, peak, stats, example } = lineage;
    const parent = lineages.find(({ id }) => id === lineage.parent);
    const origin = parent ? `Split from ${parent.name}` : "Began";
    const fate = died === null ? `${figure(members)} alive` : `Died out at ${time(died)}`;
    card.style.setProperty("--skin", color);
    card.dataset.phase = died === null ? "gosper" : "corpse";
    setText(find(card, ".called"), name);
    setText(
      find(card, ".facts"),
      `${DIETS[diet].one}. ${origin} at ${time(born)}. ${fate}; ${figure(peak)} at its peak.`,
    );
    const strengths = catalogue.stats
      .map(({ name, title }, place) => ({ title, place, points: stats[name] }))
      .sort((a, b) => b.points - a.points)
      .slice(0, MOST_STATS)
      .map(({ title, place, points }) =>
        make("span", "", spot(statColor(place)), `${title} `, make("b", "", figure(points)), " "),
      );
    find(card, ".strengths").replaceChildren(...strengths);
    meet.hidden = example === null;
    meet.onclick = () => selection.set({ id: example, following: true });
  };
}
