// Gospers' script for watching, with its rules as WebAssembly.

import { bindings } from "#wasm/gospers/engine.js";
import wasm from "#wasm/gospers/engine.deflate";
import { games } from "../../registry.js";
import { engines } from "../../wasm.js";
import { gospers } from "./game.js";

games.set("gospers", gospers(engines(wasm, bindings)));
