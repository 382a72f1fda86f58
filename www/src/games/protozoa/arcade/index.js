// Protozoa's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/protozoa-arcade/engine.js";
import wasm from "#wasm/protozoa-arcade/engine.deflate";
import { MOVING } from "../../../arcade/game.js";
import { find, fromTemplate } from "../../../dom.js";
import { games, playables } from "../../../registry.js";
import { engines } from "../../../wasm.js";
import { protozoa } from "../game.js";
import guide from "./guide.html";
import css from "./hud.css";
import { hud } from "./hud.js";
import { sounds } from "./sounds.js";

const engine = engines(wasm, bindings);
const game = protozoa(engine);
/** The D-pad's buttons, in the order of `MOVING`. */
const D_PAD = [12, 14, 13, 15];

// This engine shows replays as well, so a page that has it needs no other.
if (!games.has("protozoa")) games.set("protozoa", game);
playables.set("protozoa", {
  game,
  engine,
  pitch:
    "A game for bed-time. Drift through dark water to a light, change your colour, and join whoever you meet. Nothing is timed.",
  css,
  controls: [
    ...MOVING.map((control, place) => ({ ...control, pad: [D_PAD[place]] })),
    { name: "redder", title: "Colour toward red", keys: ["KeyQ"], pad: [4, 6], button: 1 },
    { name: "bluer", title: "Colour toward violet", keys: ["KeyE"], pad: [5, 7], button: 2 },
    { name: "yes", title: "Yes", keys: ["KeyY", "Enter"], pad: [0] },
    { name: "no", title: "No", keys: ["KeyN"], pad: [1] },
    { name: "split", title: "Split from the team", keys: ["KeyX"], pad: [2] },
    { name: "travel", title: "Travel on", keys: ["KeyT"], pad: [3] },
    { name: "second", title: "A second person joins or leaves", keys: ["KeyJ"], pad: [8] },
  ],
  options: ["camera"],
  files: {
    title: "Your own levels",
    one: "a level",
    mostBytes: 1 << 20,
    kinds: [{ name: "toml", hint: "A level" }],
  },
  sounds,
  caption(match) {
    const { level, about, people } = /** @type {import("./hud.js").Panels} */ (match.panels());
    return `${level}, at size ${people[0].cell?.size}. ${about}`;
  },
  guide: () => find(fromTemplate(guide), ".manual"),
  hud,
});
