// Zappy's script for watching, with its rules as WebAssembly.

import { bindings } from "#wasm/zappy/engine.js";
import wasm from "#wasm/zappy/engine.deflate";
import { games } from "../../registry.js";
import { engines } from "../../wasm.js";
import { zappy } from "./game.js";

games.set("zappy", zappy(engines(wasm, bindings)));
