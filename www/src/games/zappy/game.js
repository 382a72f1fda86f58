// What the player needs of Zappy: its beats, its graph and its panels.

import { make } from "../../dom.js";

/**
 * @param {() => Promise<{Session: new (bytes: Uint8Array) => import("../../registry.js").Session}>} engine
 * @returns {import("../../registry.js").Game}
 */
export function zappy(engine) {
  return {
    title: "Zappy",
    css: "",
    kinds: {},
    graph: [],
    open: async (bytes) => new (await engine()).Session(bytes),
    isInPlay: () => true,
    panels: () => ({
      headline: make("div"),
      scoreboard: make("div"),
      results: make("div"),
      guide: make("div"),
      update() {},
      mark: () => "",
    }),
    annotate: () => [],
  };
}
