// The portal: starts the featured match, and filters the gallery by game.

import { find } from "../find.js";
import { playerFor } from "../options.js";

const place = find("[data-src]", HTMLElement);
const player = playerFor(new URLSearchParams({ src: place.dataset.src ?? "" }));
player.toggleAttribute("autoplay", true);
place.replaceChildren(player);

const filter = find(".filter", HTMLElement);
const cards = [...find(".filter + .cards", HTMLElement).querySelectorAll("li")];
const games = new Set(cards.map(({ dataset }) => dataset.game ?? ""));
filter.append(...["", ...games].map(buttonFor));
filter.hidden = false;

/** @param {string} game Empty for all of them. */
function buttonFor(game) {
  const button = document.createElement("button");
  button.textContent = game || "All";
  button.ariaPressed = String(!game);
  button.onclick = () => {
    for (const one of filter.children) one.ariaPressed = String(one === button);
    for (const card of cards) card.hidden = game !== "" && card.dataset.game !== game;
  };
  return button;
}
