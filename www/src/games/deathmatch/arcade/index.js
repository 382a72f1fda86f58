// Deathmatch's script for playing: its rules and bots as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/deathmatch-arcade/engine.js";
import wasm from "#wasm/deathmatch-arcade/engine.deflate";
import { inModes, STEERING } from "../../../arcade/controls.js";
import { addPlayable } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { engines } from "../../../wasm.js";
import { deathmatch } from "../game.js";
import playersMarkup from "../panels.html";
import { commander, COMMANDER_CONTROLS } from "./commander.js";
import css from "./hud.css";
import markup from "./hud.html";
import { pilot, PILOT_CONTROLS } from "./pilot.js";
import { sounds } from "./sounds.js";
import { statusOf } from "./status.js";

/** Lengths of the board for each of the screen's pixels: the most that is playable, and a close view's. */
const [TOO_FAR, NEAR, NEAREST] = [1.8, 1.55, 0.7];

/** @type {import("../../../arcade/game.js").Closeness} */
function closeness(whole, _, wish) {
  if (wish === "whole" || (wish !== "close" && whole <= TOO_FAR)) return whole;
  return whole > TOO_FAR ? NEAR : NEAREST;
}

const engine = engines(wasm, bindings);

addPlayable("deathmatch", {
  game: deathmatch(engine),
  engine,
  pitch:
    "Four cogs against four, for 108 seconds. You see only what your cog sees. Most frags, less deaths, wins.",
  css,
  controls: [
    ...inModes(["cog"], [...STEERING, ...PILOT_CONTROLS]),
    ...inModes(["commander"], COMMANDER_CONTROLS),
  ],
  options: ["firstPerson", "sensitivity", "camera", "assist", "gentle"],
  sounds,
  guide: () => {
    const [guide, legend] = [markup, playersMarkup].map((one) => find(fromTemplate(one), ".rules"));
    // The player's legend serves here too, but for its graph.
    find(guide, "ul").append(...legend.querySelectorAll("li:not(:has(.lead))"));
    return guide;
  },
  hud: (match) => {
    const parts = fromTemplate(markup);
    const hud = (statusOf(match).you === null ? commander : pilot)(match, parts);
    return { ...hud, prompts: find(parts, ".prompts"), closeness };
  },
});
