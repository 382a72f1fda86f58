// A player that fills a part of one of the Arcade's screens.

import { need } from "../script.js";

/**
 * Gives one that is yet to be put in the page. If its script does not load, the person is told.
 * @param {import("./house.js").House} house
 * @param {Record<string, string>} attributes
 */
export async function makePlayer(house, attributes) {
  try {
    await need("tickreel.js", () => customElements.get("tickreel-player"));
  } catch (error) {
    return void house.toast(`Watching ${Object(error).message}.`);
  }
  const player = document.createElement("tickreel-player");
  // A game may have a theme of its own.
  const theme = /^(light|dark)$/.exec(getComputedStyle(house.frame).colorScheme)?.[0] ?? "";
  for (const [name, value] of Object.entries({ fill: "", theme, ...attributes })) {
    player.setAttribute(name, value);
  }
  return /** @type {import("../player.js").TickreelPlayer} */ (player);
}
