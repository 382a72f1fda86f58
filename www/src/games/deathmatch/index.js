// Deathmatch's script: its rules as WebAssembly, and its panels.

import * as engine from "#wasm/deathmatch/engine.js";
import wasm from "#wasm/deathmatch/engine_bg.wasm";
import { games } from "../../registry.js";
import { opener } from "../../wasm.js";
import css from "./panels.css";
import { panels } from "./panels.js";

const guide =
  "Three hits kill, and the dead soon return. A team gains a point for each enemy killed (a frag), " +
  "and loses one for each death or teammate killed. A cog sees only what its light falls on. " +
  "Walls and crates stop everything; glass stops shots but not sight; a green cross heals.";

games.set("deathmatch", { title: "Deathmatch", guide, css, open: opener(wasm, engine), panels });
