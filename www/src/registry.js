// Where each game's script leaves its game for the player's script to find.

/**
 * The wasm boundary is the same in every game's build, so any one of them gives its type.
 * @typedef {import("#wasm/deathmatch/engine.js").Session} Session
 */

/**
 * A game's own parts of the player.
 * @typedef {object} Panels
 * @property {Element} headline Goes above the board.
 * @property {Element} scoreboard Goes beside it.
 * @property {(standings: any) => void} update Is given the game's standings as they change.
 */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} guide A few sentences for someone who has never seen the game.
 * @property {string} css
 * @property {(bytes: Uint8Array) => Promise<Session>} open
 * @property {() => Panels} panels
 */

/** @type {Record<symbol, Map<string, Game>>} */
const shared = /** @type {any} */ (globalThis);

/** The scripts are bundled apart, so the one map that they share lives under a global symbol. */
export const games = (shared[Symbol.for("tickreel.games")] ??= new Map());
