// The one script that a page includes.

import { TickreelPlayer } from "./player.js";

if (!customElements.get("tickreel-player")) {
  customElements.define("tickreel-player", TickreelPlayer);
}
