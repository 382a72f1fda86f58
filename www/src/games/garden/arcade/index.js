// Garden's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/garden-arcade/engine.js";
import wasm from "#wasm/garden-arcade/engine.deflate";
import { TIMING } from "../../../arcade/controls.js";
import { addPlayable, LEVEL_FILES } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { engines } from "../../../wasm.js";
import { garden } from "../game.js";
import genesCss from "./genes.css";
import guide from "./guide.html";
import hudCss from "./hud.css";
import { hud } from "./hud.js";
import labCss from "./lab.css";
import pagesCss from "./pages.css";
import { sounds } from "./sounds.js";

const engine = engines(wasm, bindings);

/** The D-pad moves the cursor, so the triggers set the speed. */
const TIMING_PAD = [6, 7, 3];

addPlayable("garden", {
  game: garden(engine),
  engine,
  pitch: "Breed plants from trees of genes, and hold the lawn against the zombies with them.",
  css: hudCss + genesCss + pagesCss + labCss,
  controls: [
    { name: "north", title: "Cursor up", keys: ["ArrowUp", "KeyW"], pad: [12] },
    { name: "west", title: "Cursor left", keys: ["ArrowLeft", "KeyA"], pad: [14] },
    { name: "south", title: "Cursor down", keys: ["ArrowDown", "KeyS"], pad: [13] },
    { name: "east", title: "Cursor right", keys: ["ArrowRight", "KeyD"], pad: [15] },
    { name: "act", title: "Plant or dig at the cursor", keys: ["Enter"], pad: [0] },
    ...[1, 2, 3, 4, 5, 6].map((number) => ({
      name: `packet${number}`,
      title: `Packet ${number}`,
      keys: [`Digit${number}`],
    })),
    { name: "earlier", title: "The packet before", keys: ["KeyQ"], pad: [4] },
    { name: "later", title: "The packet after", keys: ["KeyE"], pad: [5] },
    { name: "spade", title: "Spade", keys: ["KeyX"], pad: [2] },
    ...TIMING.map((control, place) => ({ ...control, pad: [TIMING_PAD[place]] })),
  ],
  options: [],
  files: LEVEL_FILES,
  saves: { extension: "garden", mostBytes: 1 << 20 },
  sounds,
  caption(match) {
    const { level, about } = /** @type {import("./answers.js").Panels} */ (match.panels());
    return about ? `${level}. ${about}` : level;
  },
  guide: () => find(fromTemplate(guide), ".manual"),
  hud,
});
