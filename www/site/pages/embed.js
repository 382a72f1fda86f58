// The page inside an iframe: one player that fills it.

import { find } from "../find.js";
import { playerFor } from "../options.js";

const query = new URLSearchParams(location.search);
if (query.get("src")) {
  const player = playerFor(query);
  player.toggleAttribute("fill");
  find("main", HTMLElement).append(player);
} else {
  find("#empty", HTMLElement).hidden = false;
}
