// What a game's script gives the Arcade, and the controls that games have in common.

/**
 * The wasm boundary is the same in every game's build, so any one of them gives its type.
 * @typedef {typeof import("#wasm/deathmatch-arcade/engine.js")} Engine
 */

/**
 * @typedef {object} Playable
 * @property {import("../registry.js").Game} game
 * @property {() => Promise<Engine>} engine
 * @property {string} pitch What the game is, in a sentence.
 * @property {string} css
 * @property {Control[]} controls
 * @property {Record<string, import("./sound.js").Voice[] | undefined>} sounds
 * @property {() => Element} guide
 * @property {(match: import("./match.js").Match) => Hud} hud
 */

/**
 * Something that a key does. The Arcade acts on the ones below, holds down a `button`, and passes
 * any other on to the game's panels.
 * @typedef {object} Control
 * @property {string} name It is stored with remapped keys, so it must not change.
 * @property {string} title
 * @property {string[]} keys One or two, each a `KeyboardEvent.code`: a place, not a letter.
 * @property {number[]} [pad] Buttons of a standard gamepad.
 * @property {string} [mode] The only mode that it works in.
 * @property {number} [button] Its bit among the engine's buttons. The mouse and thumbs press 0.
 */

/**
 * A game's own parts of the screen. An element with `data-command` sends that command on a click.
 * @typedef {object} Hud
 * @property {string} mode
 * @property {boolean} steers Whether the person walks and aims.
 * @property {Element} headline Goes above the board.
 * @property {Element} panel Goes below it, or beside it.
 * @property {() => void} update Shows the match as it now is.
 * @property {() => string} banner A few words to put over the board.
 * @property {() => string} mark For the scene to mark.
 * @property {(name: string, place: number[] | null | undefined) => void} command The place is the
 *   point of the board that is under the mouse; null if none is; undefined for a click on the panel.
 * @property {() => boolean} [cancel] Stops waiting for a point, and gives whether it was.
 * @property {() => boolean} wantsPoint Whether the next press on the board is for `point`.
 * @property {(from: number[], to: number[], reach: number) => void} point A press and its release,
 *   on the board. `reach` is how near to something a finger can be expected to land.
 */

/** @type {Control[]} */
export const GENERAL = [
  { name: "pause", title: "Pause", keys: ["KeyP"], pad: [9] },
  { name: "help", title: "Help", keys: ["KeyH"] },
  { name: "mute", title: "Sound on or off", keys: ["KeyM"] },
  { name: "fullScreen", title: "Full screen", keys: ["KeyF"] },
];

/**
 * The controls of a mode in which the person walks and aims.
 * @param {string} mode
 * @returns {Control[]}
 */
export function steering(mode) {
  return [
    { name: "up", title: "Up, or forward", keys: ["KeyW", "ArrowUp"] },
    { name: "left", title: "Left", keys: ["KeyA"] },
    { name: "down", title: "Down, or back", keys: ["KeyS", "ArrowDown"] },
    { name: "right", title: "Right", keys: ["KeyD"] },
    { name: "turnLeft", title: "Turn left", keys: ["ArrowLeft", "KeyQ"] },
    { name: "turnRight", title: "Turn right", keys: ["ArrowRight", "KeyE"] },
    { name: "view", title: "Top-down or first-person", keys: ["KeyV"], pad: [3] },
  ].map((control) => ({ ...control, mode }));
}
