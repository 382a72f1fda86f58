// Fills the guide with this replay's own rules.

import { find, heading, make, setText } from "../../dom.js";
import { counted } from "../../figures.js";
import { resourceHeadings } from "./parts.js";

/**
 * @param {HTMLElement} guide
 * @param {import("./answers.js").Kit} kit
 */
export function fillGuide(guide, kit) {
  const { art, catalogue } = kit;
  const { victory, meal, incantation, resources, elevation } = catalogue;
  find(guide, ".specimen").append(art.figure(0));
  find(guide, ".laid").append(art.egg(0));
  setText(find(guide, ".aim"), `${counted(victory.players, "player")} at level ${victory.level}`);
  setText(find(guide, ".meal"), counted(meal, "tick"));
  setText(find(guide, ".rite"), counted(incantation, "tick"));
  find(guide, ".hunger").hidden = meal === 0;
  find(guide, ".supplies").append(
    ...resources.map(({ name }, index) => make("li", "", art.resource(index), ` ${name}`)),
  );
  find(guide, "thead tr").append(...resourceHeadings(kit).slice(1));
  const rows = elevation.slice(0, victory.level - 1).map(({ players, stones }, below) => {
    const cells = [players, ...stones].map((count) => make("td", count ? "" : "nil", `${count}`));
    return make("tr", "", heading("row", `${below + 1} → ${below + 2}`), ...cells);
  });
  find(guide, "tbody").append(...rows);
}
