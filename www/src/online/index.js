// The script of online.html, which only `tickreel serve` has.

import { TickreelOnline } from "./online.js";

customElements.define("tickreel-online", TickreelOnline);
