// What a game's script gives the Arcade.

import { games, playables } from "../registry.js";

/**
 * The wasm boundary is the same in every game's build, but that only some have `Remote`.
 * @typedef {typeof import("#wasm/deathmatch-arcade/engine.js")} OnlineEngine
 * @typedef {Omit<OnlineEngine, "Remote" | "bindings" | "default" | "initSync">} Engine
 */

/**
 * @typedef {object} Playable
 * @property {import("../registry.js").Game} game
 * @property {() => Promise<Engine>} engine
 * @property {string} pitch What the game is, in a sentence.
 * @property {string} css
 * @property {Control[]} controls
 * @property {Record<string, import("./sound.js").Voice[] | undefined>} sounds
 * @property {string[]} options Those of the Arcade's optional options that it has a use for.
 * @property {Files} [files] Given if a match can start from a file.
 * @property {{extension: string, mostBytes: number}} [saves] Given if its progress can be exported.
 * @property {Record<string, string>} [staging] The answers under which its levels are played, if
 *   some of its modes have none.
 * @property {(match: import("./match.js").Match) => string} [caption] Goes under the menu's picture.
 * @property {() => Element} guide A part with `data-modes` shows only in the modes that this lists,
 *   and one with `data-control` only while the help lists that control.
 * @property {(match: import("./match.js").Match) => string[]} [unused] Names the controls of its
 *   mode that a match has no use for, which the help leaves out.
 * @property {(match: import("./match.js").Match, venue: Venue) => Hud} hud
 */

/**
 * @typedef {object} Files
 * @property {string} title Such as "Maps and worlds".
 * @property {string} one Such as "a map or a world".
 * @property {number} mostBytes
 * @property {{name: string, hint: string}[]} kinds A name is both the file's extension and the
 *   question whose answer is its text.
 * @property {string[]} [alsoOpens] The extensions of files that no match can be saved as.
 */

/**
 * What a game's panels may ask of the Arcade.
 * @typedef {object} Venue
 * @property {AbortSignal} signal Fires when the match leaves the screen.
 * @property {string} arrival The remark of the level that has led straight to this one, or empty.
 * @property {() => void} refresh Has the panels and the picture brought up to date.
 * @property {() => void} save Stores the match now, for a change that must not be lost.
 * @property {(file: import("./plan.js").GameFile, answers: Record<string, string>) => void} play
 *   Leaves this match for a new one.
 */

/**
 * Something that a key does. The Arcade acts on those of controls.js, holds down a `button`, and
 * passes any other on to the game's panels.
 * @typedef {object} Control
 * @property {string} name It is stored with remapped keys, so it must not change.
 * @property {string} title
 * @property {string[]} keys One or two, each a `KeyboardEvent.code`: a place, not a letter.
 * @property {number[]} [pad] Buttons of a standard gamepad.
 * @property {string[]} [modes] The only modes that it works in.
 * @property {number} [button] Its bit among the engine's buttons. The mouse and thumbs press 0.
 * @property {boolean} [keepsAim] For button 0: its key leaves the aim to a mouse over the board.
 */

/**
 * A game's own parts of the screen. An element with `data-command` sends that command on a click,
 * and one with `data-hold` holds that control down while it is pressed.
 * @typedef {object} Hud
 * @property {string} mode A choice of the menu's question `mode`.
 * @property {boolean} steers Whether the person walks and aims.
 * @property {Element} headline Goes above the board.
 * @property {Element} panel Goes below it, or beside it.
 * @property {RegExp} [mention] Finds the person in the commentary, if they are no viewpoint.
 * @property {boolean} [isShared] Whether two people play, so that the commentary calls neither "you".
 * @property {string[]} [unsaid] Kinds of commentary to leave out, since the panels say as much.
 * @property {() => number} [speed] Seconds of the game to play in a real one, as of the last update.
 * @property {Element} [prompts] The controls in brief, for the card before play begins.
 * @property {number} [countdown] How many seconds that card shows, unless a move cuts it short.
 * @property {boolean} [isBriefing] Whether that card is to be read, so that only a press ends it.
 * @property {boolean} [isSandbox] Whether nothing is at stake: time then goes on while the person
 *   is in another window, and the match can be saved as the game's files or replaced by one.
 * @property {Closeness} [closeness] For a camera that follows the person.
 * @property {boolean} [isSteady] Keeps that camera from leaning toward the aim.
 * @property {Tool} [tool] Leaves the camera to the person, and takes their presses on the board.
 * @property {number} [mapSeconds] How old the small map may be, where it is costly to draw.
 * @property {number} [stillBeyond] With more of the board than this in a pixel, motion between
 *   ticks is too small to be worth drawing.
 * @property {() => boolean[]} [overlays] Which are on, if not the usual ones.
 * @property {() => void} update Shows the match as it now is.
 * @property {() => string} banner A few words to put over the board.
 * @property {() => string} mark For the scene to mark.
 * @property {(name: string, place: number[] | null | undefined) => void} command The place is the
 *   point of the board that is under the mouse; null if none is; undefined for a click on the panel.
 * @property {() => boolean} [cancel] Stops waiting for a point, and gives whether it was.
 * @property {() => boolean} [wantsPoint] Whether the next press on the board is for `point`.
 * @property {(from: number[], to: number[], reach: number) => void} [point] A press and its release,
 *   on the board. `reach` is how near to something a finger can be expected to land.
 * @property {(point: number[]) => void} [drag] A press on the board, and each move until its release.
 * @property {(point: number[] | null) => void} [hover] Where on the board the pointer is, if anywhere.
 * @property {() => {goesOn: boolean, remark: string} | null} [farewell] For a level of a campaign
 *   that ends in the next level or in the menu, and not in its replay.
 * @property {() => string} [onward] For a level that ends in its replay: the label of a button there
 *   that leads to the next. Empty unless it was won.
 */

/**
 * @callback Closeness
 * @param {number} whole The length on the board of one of the screen's pixels, if all of it showed.
 * @param {number[]} screen
 * @param {string} wish The option `camera`.
 * @returns {number} The length that it should be.
 */

/**
 * What is in the hand of a person who roams the board. Points are the board's.
 * @typedef {object} Tool
 * @property {(isFinger?: boolean) => boolean} isBrush Whether a drag is a stroke, and so does not
 *   move the camera.
 * @property {(point: number[] | null) => void} hover
 * @property {(point: number[], reach: number) => void} press
 * @property {(point: number[]) => void} stroke Goes on from the last press or stroke.
 * @property {() => number[] | null} anchor What the camera should keep in the middle.
 * @property {number} closeUp The length on the board of a screen's pixel, at the most, for a new anchor.
 * @property {() => void} unanchor The person has moved the camera.
 * @property {Cursor} [cursor] Keys and sticks then move this, and the camera keeps to the board.
 */

/**
 * @typedef {object} Cursor
 * @property {(push: number[], isUsing: boolean, seconds: number) => boolean} steer Gives whether
 *   anything has changed.
 * @property {() => void} rest The pointer has moved.
 */

/**
 * @param {string} name
 * @param {Playable} playable
 */
export function addPlayable(name, playable) {
  playables.set(name, playable);
  // Its engine shows replays as well, so a page that has it needs no other.
  if (!games.has(name)) games.set(name, playable.game);
}

/** For a game whose levels can be written in TOML. @type {Files} */
export const LEVEL_FILES = {
  title: "Your own levels",
  one: "a level",
  mostBytes: 1 << 20,
  kinds: [{ name: "toml", hint: "A level" }],
};
