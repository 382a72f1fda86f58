// Garden's script for watching, with its rules as WebAssembly.

import { bindings } from "#wasm/garden/engine.js";
import wasm from "#wasm/garden/engine.deflate";
import { games } from "../../registry.js";
import { engines } from "../../wasm.js";
import { garden } from "./game.js";

games.set("garden", garden(engines(wasm, bindings)));
