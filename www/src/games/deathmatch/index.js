// Deathmatch's script for watching, with its rules as WebAssembly.

import { bindings } from "#wasm/deathmatch/engine.js";
import wasm from "#wasm/deathmatch/engine.deflate";
import { games } from "../../registry.js";
import { engines } from "../../wasm.js";
import { deathmatch } from "./game.js";

games.set("deathmatch", deathmatch(engines(wasm, bindings)));
