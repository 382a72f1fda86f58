// Finds the game that a replay needs, and loads its script if the page does not have it yet.

import { inflated } from "./bytes.js";
import { games, playables } from "./registry.js";
import { need } from "./script.js";

/** Every game that is built, each as a script beside this one. A menu lists them before they load. */
export const TITLES = new Map([
  ["deathmatch", "Deathmatch"],
  ["gospers", "Gospers"],
  ["zappy", "Zappy"],
  ["protozoa", "Protozoa"],
  ["garden", "Garden"],
]);
export const NAMES = [...TITLES.keys()];
/** Where a replay's header starts: after the magic, the version and the chunk's frame. */
const HEADER_AT = 30;
/** Enough bytes to hold its first key. */
const PEEK = 2048;

/**
 * For a file that names no known game, this gives any game: its engine can say what is wrong.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<import("./registry.js").Game>}
 */
export async function gameFor(bytes) {
  const named = await gameNamedIn(bytes);
  const name = NAMES.find((known) => known === named) ?? [...games.keys(), ...NAMES][0];
  return need(`tickreel-${name}.js`, () => games.get(name));
}

/**
 * A game with its bots and its recorder, which are in a script of their own.
 * @param {string} name
 */
export function playableNamed(name) {
  return need(`tickreel-${name}-arcade.js`, () => playables.get(name));
}

/**
 * Peeks at the header's first key. It checks nothing, since the engine will.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function gameNamedIn(bytes) {
  const file = bytes[0] === 0x1f ? await inflated(bytes.subarray(0, PEEK), "gzip") : bytes;
  const header = await inflated(file.subarray(HEADER_AT, PEEK), "deflate-raw");
  return /^\s*{\s*"game"\s*:\s*"(\w+)"/.exec(new TextDecoder().decode(header))?.[1];
}
