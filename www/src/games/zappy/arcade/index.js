// Zappy's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/zappy-arcade/engine.js";
import wasm from "#wasm/zappy-arcade/engine.deflate";
import { MOVING_BY_D_PAD } from "../../../arcade/controls.js";
import { addPlayable } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { engines } from "../../../wasm.js";
import { zappy } from "../game.js";
import guide from "./guide.html";
import css from "./hud.css";
import { hud } from "./hud.js";
import { sounds } from "./sounds.js";

const engine = engines(wasm, bindings);

addPlayable("zappy", {
  game: zappy(engine),
  engine,
  pitch:
    "Eat, gather stones and meet your five teammates for rituals. Reach level 8 before the rivals do, and wreck their rituals on the way.",
  css,
  controls: [
    ...MOVING_BY_D_PAD,
    { name: "ritual", title: "Ritual", keys: ["Space", "Enter"], pad: [0], button: 1 },
    { name: "push", title: "Push", keys: ["KeyE", "KeyX"], pad: [1, 2], button: 2 },
  ],
  options: ["camera", "gentle"],
  sounds,
  guide: () => find(fromTemplate(guide), ".manual"),
  hud,
});
