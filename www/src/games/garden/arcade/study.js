// The page for one plant: its genes, its figures, its code and its pedigree.

import { confirmFirst } from "../../../arcade/confirm.js";
import { copyField, make } from "../../../dom.js";
import { button, statTable } from "./parts.js";

/** @typedef {import("./lab.js").Lab} Lab */

/**
 * @param {Lab} lab
 * @param {import("./answers.js").Kept} plant
 */
export function study(lab, plant) {
  const { id, genome, code } = plant;
  const compost = button("compost", "Compost", () => {});
  confirmFirst(compost, "For good?", () => lab.engine.tell({ compost: { plant: id } }));
  const buttons = [
    button("try", "Try on the range", () => lab.tryOut(genome)),
    lab.trayButton(plant, "pack"),
    compost,
  ];

  const field = Object.assign(make("input", ""), {
    type: "text",
    readOnly: true,
    value: code,
    ariaLabel: "Its code",
  });
  const copy = async () =>
    lab.say(
      (await copyField(field))
        ? "Copied. Anyone can paste it into their own shop, to try this plant or grow it."
        : "The code is selected, ready to be copied by hand.",
    );
  return [
    make("div", "outcome", lab.card("studied", "", plant, {}, buttons), statTable([plant], [])),
    make("div", "choosing coded", make("b", "", "Share"), field, button("copy", "Copy code", copy)),
    make("h3", "", "Pedigree"),
    make(
      "div",
      "spread",
      make("ul", "pedigree", lineage(lab, lab.engine.ask.pedigree(id), new Set())),
    ),
  ];
}

/**
 * An ancestor that is met a second time is shown without its own.
 * @param {Lab} lab
 * @param {import("./answers.js").Ancestor} ancestor
 * @param {Set<number>} seen
 * @returns {HTMLElement}
 */
function lineage(lab, { id, name, genome, origin, parents }, seen) {
  const isRepeat = seen.has(id) && parents.length > 0;
  seen.add(id);
  const words = make(
    "span",
    "",
    `${name} #${id}`,
    make("small", "", isRepeat ? "As above" : origin),
  );
  const item = make("li", "", make("p", "", lab.engine.sketch(`plant ${genome}`, 48), words));
  if (parents.length > 0 && !isRepeat)
    item.append(make("ul", "", ...parents.map((parent) => lineage(lab, parent, seen))));
  return item;
}
