// Protozoa's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/protozoa-arcade/engine.js";
import wasm from "#wasm/protozoa-arcade/engine.deflate";
import { MOVING_BY_D_PAD } from "../../../arcade/controls.js";
import { addPlayable, LEVEL_FILES } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { engines } from "../../../wasm.js";
import { protozoa } from "../game.js";
import guide from "./guide.html";
import css from "./hud.css";
import { hud } from "./hud.js";
import { sounds } from "./sounds.js";

const engine = engines(wasm, bindings);

addPlayable("protozoa", {
  game: protozoa(engine),
  engine,
  pitch:
    "A game for bed-time. Drift through dark water to a light, change your colour, and join whoever you meet. Nothing is timed.",
  css,
  controls: [
    ...MOVING_BY_D_PAD,
    { name: "redder", title: "Colour toward red", keys: ["KeyQ"], pad: [4, 6], button: 1 },
    { name: "bluer", title: "Colour toward violet", keys: ["KeyE"], pad: [5, 7], button: 2 },
    { name: "yes", title: "Yes", keys: ["KeyY", "Enter"], pad: [0] },
    { name: "no", title: "No", keys: ["KeyN"], pad: [1] },
    { name: "split", title: "Split from the team", keys: ["KeyX"], pad: [2] },
    { name: "travel", title: "Travel on", keys: ["KeyT"], pad: [3] },
    { name: "second", title: "A second person joins or leaves", keys: ["KeyJ"], pad: [8] },
  ],
  options: ["camera"],
  files: LEVEL_FILES,
  sounds,
  caption(match) {
    const { level, about, people } = /** @type {import("./hud.js").Panels} */ (match.panels());
    return `${level}, at size ${people[0].cell?.size}. ${about}`;
  },
  guide: () => find(fromTemplate(guide), ".manual"),
  unused(match) {
    const { people } = /** @type {import("./hud.js").Panels} */ (match.panels());
    return people.length > 1 ? [] : ["second"];
  },
  hud,
});
