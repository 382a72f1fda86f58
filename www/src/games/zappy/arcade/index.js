// Zappy's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/zappy-arcade/engine.js";
import wasm from "#wasm/zappy-arcade/engine.deflate";
import { MOVING } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { games, playables } from "../../../registry.js";
import { engines } from "../../../wasm.js";
import { zappy } from "../game.js";
import guide from "./guide.html";
import css from "./hud.css";
import { hud } from "./hud.js";
import { sounds } from "./sounds.js";

const engine = engines(wasm, bindings);
const game = zappy(engine);
/** The D-pad's buttons, in the order of `MOVING`. It suits a grid better than a stick does. */
const D_PAD = [12, 14, 13, 15];

// This engine shows replays as well, so a page that has it needs no other.
if (!games.has("zappy")) games.set("zappy", game);
playables.set("zappy", {
  game,
  engine,
  pitch:
    "Eat, gather stones and meet your five teammates for rituals. Reach level 8 before the rivals do, and wreck their rituals on the way.",
  css,
  controls: [
    ...MOVING.map((control, place) => ({ ...control, pad: [D_PAD[place]] })),
    { name: "ritual", title: "Ritual", keys: ["Space", "Enter"], pad: [0], button: 1 },
    { name: "push", title: "Push", keys: ["KeyE", "KeyX"], pad: [1, 2], button: 2 },
  ],
  options: ["camera", "gentle"],
  sounds,
  guide: () => find(fromTemplate(guide), ".manual"),
  hud,
});
