// Gospers' script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/gospers-arcade/engine.js";
import wasm from "#wasm/gospers-arcade/engine.deflate";
import { inModes, MOVING, ROAMING, TIMING } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { games, playables } from "../../../registry.js";
import { engines } from "../../../wasm.js";
import { gospers } from "../game.js";
import { creative, CREATIVE_CONTROLS } from "./creative.js";
import creativeCss from "./creative.css";
import guide from "./guide.html";
import { hero, HERO_CONTROLS, WAIT } from "./hero.js";
import heroCss from "./hero.css";
import { sounds } from "./sounds.js";
import toolboxCss from "./toolbox.css";

const engine = engines(wasm, bindings);
const game = gospers(engine);

// This engine shows replays as well, so a page that has it needs no other.
if (!games.has("gospers")) games.set("gospers", game);
playables.set("gospers", {
  game,
  engine,
  pitch:
    "Thousands of creatures feed, fight, breed and evolve. Shape their world as its creator, or try to live in it.",
  css: creativeCss + toolboxCss + heroCss,
  controls: [
    ...MOVING,
    ...inModes(["creative"], [...TIMING, ...ROAMING, ...CREATIVE_CONTROLS]),
    ...inModes(["arcade", "rogue"], HERO_CONTROLS),
    ...inModes(["rogue"], [WAIT]),
  ],
  options: [],
  files: {
    title: "Maps and worlds",
    one: "a map or a world",
    // The engine's limit, applied here as well so that a vast file is not read for nothing.
    mostBytes: 15 << 20,
    kinds: [
      { name: "world", hint: "The land and all that lives on it" },
      { name: "map", hint: "The land alone, for new founders" },
    ],
  },
  sounds,
  guide: () => find(fromTemplate(guide), ".manual"),
  hud: (match, venue) => {
    const { mode } = /** @type {{mode: string}} */ (match.panels());
    return mode === "creative" ? creative(match, venue) : hero(match, mode);
  },
});
