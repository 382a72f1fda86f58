// Gospers' script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/gospers-arcade/engine.js";
import wasm from "#wasm/gospers-arcade/engine.deflate";
import { inModes, MOVING, ROAMING, TIMING } from "../../../arcade/controls.js";
import { addPlayable } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { engines } from "../../../wasm.js";
import { gospers } from "../game.js";
import beltCss from "./belt.css";
import courtCss from "./court.css";
import { creative, CREATIVE_CONTROLS } from "./creative.js";
import creativeCss from "./creative.css";
import guide from "./guide.html";
import { hero, HERO_CONTROLS, WAIT } from "./hero.js";
import heroCss from "./hero.css";
import lobbyCss from "./lobby.css";
import { POWER_CONTROLS, POWER_MODES, powers, SECOND_CONTROLS, unusedControls } from "./powers.js";
import powersCss from "./powers.css";
import { realm, REALM_CONTROLS } from "./realm.js";
import realmCss from "./realm.css";
import { sounds } from "./sounds.js";
import toolboxCss from "./toolbox.css";
import { voyage, VOYAGE_CONTROLS } from "./voyage.js";
import voyageCss from "./voyage.css";

/** @typedef {import("./powers.js").Panels} Panels */

const engine = engines(wasm, bindings);

addPlayable("gospers", {
  game: gospers(engine),
  engine,
  pitch:
    "Thousands of creatures feed, fight, breed and evolve. Shape their world, live in it, defend it or fight over it.",
  css:
    lobbyCss +
    courtCss +
    creativeCss +
    toolboxCss +
    heroCss +
    powersCss +
    beltCss +
    realmCss +
    voyageCss,
  controls: [
    ...MOVING,
    ...inModes(["creative", "mission", "zombie"], TIMING),
    ...inModes(["creative", ...POWER_MODES], ROAMING),
    ...inModes(["creative"], CREATIVE_CONTROLS),
    // These come first, so that with two people the gamepad is the second's.
    ...inModes(["battle"], SECOND_CONTROLS),
    ...inModes(POWER_MODES, POWER_CONTROLS),
    ...inModes(["realm"], REALM_CONTROLS),
    ...inModes(["arcade", "rogue"], HERO_CONTROLS),
    ...inModes(["rogue"], [WAIT]),
    ...inModes(["voyage"], VOYAGE_CONTROLS),
  ],
  options: [],
  files: {
    title: "Maps, worlds and missions",
    one: "a map or mission",
    // The engine's limit, applied here as well so that a vast file is not read for nothing.
    mostBytes: 15 << 20,
    kinds: [
      { name: "world", hint: "The land and all that lives on it" },
      { name: "map", hint: "The land alone, for new founders" },
    ],
    alsoOpens: ["toml"],
  },
  staging: { mode: "mission" },
  caption(match) {
    const { contest } = /** @type {Panels} */ (match.panels());
    return contest ? `${contest.title}. ${contest.brief}`.trim() : "";
  },
  sounds,
  guide: () => find(fromTemplate(guide), ".manual"),
  unused: unusedControls,
  hud: (match, venue) => {
    const { mode } = /** @type {Panels} */ (match.panels());
    if (mode === "realm") return realm(match);
    if (POWER_MODES.includes(mode)) return powers(match);
    if (mode === "voyage") return voyage(match);
    return mode === "creative" ? creative(match, venue) : hero(match, mode);
  },
});
