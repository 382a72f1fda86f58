// The player's options, as they travel in a page's address.

import { pageAddress, playable } from "./address.js";

/** Attributes that count by being there. */
export const FLAGS = ["autoplay", "loop", "live"];
const VALUES = [
  "start",
  "end",
  "speed",
  "pov",
  "poster",
  "theme",
  "spoilers",
  "overlays",
  "takeover",
];

/**
 * A player for the replay and the options that a query names. `t` is another name for `start`.
 * @param {URLSearchParams} query
 */
export function playerFor(query) {
  const player = document.createElement("tickreel-player");
  for (const name of VALUES) {
    const value = (name === "start" && query.get("t")) || query.get(name);
    if (value) player.setAttribute(name, value);
  }
  for (const name of FLAGS) {
    player.toggleAttribute(name, !["0", "false", null].includes(query.get(name)));
  }
  const src = query.get("src") ?? "";
  const live = player.hasAttribute("live") ? "&live" : "";
  player.setAttribute("link", pageAddress("replay.html", [["src", src]]) + live);
  player.setAttribute("src", playable(src));
  return player;
}
