// Finds the game that a replay needs, and loads its script if the page does not have it yet.

import { games } from "./registry.js";
import { home, runScript } from "./script.js";

/** Every game that is built, each as a script beside this one. */
const NAMES = ["deathmatch"];
/** Where a replay's header starts: after the magic, the version and the chunk's frame. */
const HEADER_AT = 30;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * For a file that names no known game, this gives any game: its engine can say what is wrong.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<import("./registry.js").Game>}
 */
export async function gameFor(bytes) {
  const named = await gameNamedIn(bytes);
  const name = NAMES.find((known) => known === named) ?? [...games.keys(), ...NAMES][0];
  const file = `tickreel-${name}.js`;
  if (!games.has(name)) {
    if (!loading.has(file)) loading.set(file, runScript(new URL(file, home || document.baseURI)));
    await loading.get(file);
    loading.delete(file);
  }
  const game = games.get(name);
  if (!game)
    throw new Error(
      `needs ${file}, which did not load: put it beside tickreel.js, where the page's Content-Security-Policy allows scripts`,
    );
  return game;
}

/**
 * Peeks at the header's first key. It checks nothing, since the engine will.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function gameNamedIn(bytes) {
  const file = bytes[0] === 0x1f ? await inflateStart(bytes, "gzip") : bytes;
  const header = await inflateStart(file.subarray(HEADER_AT), "deflate-raw");
  return /^\s*{\s*"game"\s*:\s*"(\w+)"/.exec(new TextDecoder().decode(header))?.[1];
}

/**
 * The first few kilobytes of a stream, or as many as can be had.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionFormat} format
 */
async function inflateStart(bytes, format) {
  const parts = [];
  try {
    const stream = new Blob([bytes.subarray(0, 2048)]).stream();
    const reader = stream.pipeThrough(new DecompressionStream(format)).getReader();
    for (let part; (part = (await reader.read()).value);) parts.push(part);
  } catch {
    // The stream was cut short or runs on into the next chunk, as expected.
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
