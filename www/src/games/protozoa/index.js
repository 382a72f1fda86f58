// Protozoa's script for watching, with its rules as WebAssembly.

import { bindings } from "#wasm/protozoa/engine.js";
import wasm from "#wasm/protozoa/engine.deflate";
import { games } from "../../registry.js";
import { engines } from "../../wasm.js";
import { protozoa } from "./game.js";

games.set("protozoa", protozoa(engines(wasm, bindings)));
