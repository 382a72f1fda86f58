// A tile: what lies on it, who stands on it, and any ritual there.

import { find, make, setText } from "../../dom.js";
import { counted, figure } from "../../figures.js";
import { chips } from "./chips.js";
import { refilled } from "./parts.js";

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Kit} kit
 * @returns {(tile: number[], plot: import("./answers.js").Plot) => void}
 */
export function tileCard(card, kit) {
  const { art } = kit;
  const showPlayers = chips(find(card, ".tokens"), kit);
  const showStock = refilled(
    find(card, ".supplies"),
    (/** @type {import("./answers.js").Stock} */ stock) =>
      Object.entries(stock).map(([name, count], index) =>
        make(
          "li",
          count ? "" : "nil",
          art.resource(index),
          ` ${name} `,
          make("b", "", figure(count)),
        ),
      ),
  );
  const showEggs = refilled(find(card, ".clutches"), (/** @type {number[]} */ eggs) =>
    eggs.flatMap((count, team) =>
      count ? make("li", "", art.egg(team), `${counted(count, "egg")} of `, art.name(team)) : [],
    ),
  );

  return (tile, { stock, heads, players, eggs, ritual }) => {
    setText(find(card, ".called"), `Tile ${tile.join(", ")}`);
    const rising =
      ritual &&
      `a ritual of ${ritual.players} for level ${ritual.level + 1} ends in ${counted(ritual.ticks_left, "tick")}`;
    setText(find(card, ".facts"), [counted(heads, "player"), rising ?? []].flat().join(" · "));
    showPlayers(players);
    showStock(stock);
    showEggs(eggs);
  };
}
