// Starts a game's WebAssembly, which is inline in its script so that it works from file://.

import { fromBase64 } from "./base64.js";

/**
 * Makes a game's `open`. Its module is compiled at the first call, once for the whole page.
 * @param {string} base64
 * @param {typeof import("#wasm/deathmatch/engine.js")} engine
 * @returns {import("./registry.js").Game["open"]}
 */
export function opener(base64, engine) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  return async (bytes) => {
    started ??= engine.default({ module_or_path: fromBase64(base64) }).catch((cause) => {
      throw new Error(`cannot be played, because WebAssembly did not start: ${cause}`, { cause });
    });
    await started;
    return new engine.Session(bytes);
  };
}
