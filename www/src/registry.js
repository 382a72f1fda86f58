// Where each game's script leaves its game for the player's script to find.

/**
 * The wasm boundary is the same in every game's build, so any one of them gives its type.
 * @typedef {import("#wasm/deathmatch/engine.js").Session} Session
 */

/**
 * A game's own parts of the player. An element with `data-follow` follows the viewpoint of that
 * name when it is clicked.
 * @typedef {object} Panels
 * @property {Element} headline Goes above the board.
 * @property {Element} scoreboard Goes beside it.
 * @property {Element} [dossier] Is shown while a viewpoint is followed.
 * @property {Element} results Goes on the end card.
 * @property {Element} guide Explains the game to someone who has never seen it.
 * @property {(seat: number) => Element} [caption] Goes under a seat's first-person view. A game
 *   without captions has no such views.
 * @property {Study} [study]
 * @property {() => number | undefined} [seat] Whom to take over at the tick on show, if anyone is
 *   alive. A game that `dealsSeats` must give it.
 * @property {(pov: import("./reel.js").Viewpoint | undefined) => void} update Shows the reel's tick.
 * @property {(pov: import("./reel.js").Viewpoint | undefined) => string} mark A place for the
 *   scene to mark.
 */

/**
 * Panels that inspect things on the board take its taps, and may lead its camera.
 * @typedef {object} Study
 * @property {string} title What stands in the scoreboard's place.
 * @property {(point: number[], reach: number) => void} pick Both are in the board's pixels.
 * @property {() => boolean} clear Lets go of what is picked, and gives whether anything was.
 * @property {() => number[] | null} lead Where the camera should be, if anywhere.
 * @property {() => void} release The viewer has panned away.
 * @property {number} closeUp How much of the board to show across the screen's shorter side, when
 *   something is followed.
 */

/**
 * How the player shows one kind of line in the commentary.
 * @typedef {object} Kind
 * @property {string} icon A path on a grid of 24, filled by the even-odd rule.
 * @property {number} [beat] Makes it a beat of this rank. Where beats crowd, the highest lends its icon.
 */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} css Gives each tone its `--tone` colour and its `--sign`, a character.
 * @property {Record<string, Kind | undefined>} kinds
 * @property {{text: string, tone: string}[]} graph What is above its axis, and what is below if
 *   anything is.
 * @property {(reel: import("./reel.js").Reel) => Game["graph"] | undefined} [graphOf] For a replay
 *   whose graph is another.
 * @property {boolean} [isEndless] Whether being stopped is a usual way for its matches to end.
 * @property {boolean} [dealsSeats] Whether its players come and go, and so are no viewpoints.
 * @property {number[]} [speeds] To offer in place of the usual ones.
 * @property {(bytes: Uint8Array) => Promise<Session>} open
 * @property {(reel: import("./reel.js").Reel, seat: number) => boolean} isInPlay Whether it can act now.
 * @property {(reel: import("./reel.js").Reel, redraw: () => void, stopAt: (tick: number) => void) => Panels} panels
 * @property {(reel: import("./reel.js").Reel) => import("./reel.js").Entry[]} annotate Commentary
 *   that comes from the reel's notes.
 */

/** @type {Record<symbol, Map<string, any>>} */
const shared = /** @type {any} */ (globalThis);

// The scripts are bundled apart, so the maps that they share live under global symbols.

/** @type {Map<string, Game>} */
export const games = (shared[Symbol.for("tickreel.games")] ??= new Map());
/** @type {Map<string, import("./arcade/game.js").Playable>} */
export const playables = (shared[Symbol.for("tickreel.playables")] ??= new Map());
/** @type {Map<string, typeof import("./live/broadcast.js").Broadcast>} */
export const extras = (shared[Symbol.for("tickreel.extras")] ??= new Map());
