// Deathmatch's script: its rules as WebAssembly, its beats, its graph and its panels.

import { bindings } from "#wasm/deathmatch/engine.js";
import wasm from "#wasm/deathmatch/engine.deflate";
import { games } from "../../registry.js";
import { opener } from "../../wasm.js";
import { kinds } from "./kinds.js";
import { fallbacks } from "./orders.js";
import css from "./panels.css";
import { panels } from "./panels.js";

games.set("deathmatch", {
  title: "Deathmatch",
  css,
  kinds,
  graph: {
    above: { text: "RED ahead", tone: "red" },
    below: { text: "BLUE ahead", tone: "blue" },
  },
  open: opener(wasm, bindings),
  panels,
  annotate: fallbacks,
});
