// Zappy's script for playing: its rules as WebAssembly, its controls and its panels.

import { bindings } from "#wasm/zappy-arcade/engine.js";
import wasm from "#wasm/zappy-arcade/engine.deflate";
import { games } from "../../../registry.js";
import { engines } from "../../../wasm.js";
import { zappy } from "../game.js";

const engine = engines(wasm, bindings);
const game = zappy(engine);

// This engine shows replays as well, so a page that has it needs no other.
if (!games.has("zappy")) games.set("zappy", game);
