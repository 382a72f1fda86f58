// The portal: starts the featured match.

import { find } from "../find.js";
import { playerFor } from "../options.js";

const place = find("[data-src]", HTMLElement);
const player = playerFor(new URLSearchParams({ src: place.dataset.src ?? "" }));
player.toggleAttribute("autoplay", true);
place.replaceChildren(player);
