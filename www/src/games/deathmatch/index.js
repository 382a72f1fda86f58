// Deathmatch's script: its rules as WebAssembly, and its panels.

import * as engine from "#wasm/deathmatch/engine.js";
import wasm from "#wasm/deathmatch/engine_bg.wasm";
import { games } from "../../registry.js";
import { opener } from "../../wasm.js";
import css from "./panels.css";
import { panels } from "./panels.js";

games.set("deathmatch", { title: "Deathmatch", css, open: opener(wasm, engine), panels });
