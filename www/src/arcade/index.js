// The Arcade's script. A page with a player loads it only for a take-over.

import { TickreelArcade } from "./arcade.js";

if (!customElements.get("tickreel-arcade")) {
  customElements.define("tickreel-arcade", TickreelArcade);
}
