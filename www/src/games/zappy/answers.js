// What the engine answers, as `sim/zappy/src/answers` and `report.rs` write it.

/** @typedef {(question: string) => any} Ask */

/**
 * The answer to "catalogue". Each `art` and `egg` is the content of an SVG.
 * @typedef {object} Catalogue
 * @property {number} tile Its side, in the board's pixels.
 * @property {number} rows The board's height, in tiles.
 * @property {{name: string, art: string}[]} resources Food, and then the stones.
 * @property {{name: string, tone: string, art: string, egg: string}[]} teams
 * @property {{players: number, stones: number[]}[]} elevation From level 1 up.
 * @property {{players: number, level: number}} victory
 * @property {number} goal The progress that wins.
 * @property {number} meal The ticks that one food lasts; 0 without hunger.
 * @property {number} incantation The ticks that a ritual takes.
 * @property {number} queue How many commands a player's queue holds.
 */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} progress
 * @property {number} players
 * @property {number[]} levels How many are of each level, from 1.
 * @property {number} best_level
 * @property {number} eggs
 * @property {number} joined
 * @property {number} starved
 */

/** @typedef {{winner: string | null, goal: number, teams: Standing[]}} Standings */
/** @typedef {Record<string, number>} Stock By the names of the resources. */
/** @typedef {{tick: number, team: number, progress: number}} Lap "laps" gives a list of them. */

/**
 * @typedef {object} Entry
 * @property {number} seat
 * @property {number} team
 * @property {number} level
 * @property {"well" | "hungry" | "ritual" | "starved" | "left"} state
 */

/** @typedef {{living: Entry[], departed: Entry[]}} Roster "teams" gives one for each team. */
/** @typedef {"remote" | "builtin" | "person"} Client */

/**
 * @typedef {object} Living
 * @property {"alive"} state
 * @property {number} team
 * @property {Client} client
 * @property {number} born
 * @property {number[]} at
 * @property {string} facing
 * @property {number} level
 * @property {Stock} inventory
 * @property {number | null} life Ticks until it starves; null without hunger.
 * @property {boolean} is_hungry
 * @property {string[]} queue
 * @property {number} busy_for Ticks until the first of those is done.
 * @property {number | null} ritual Ticks until the one that it is in ends.
 * @property {{players: number, present: number, stones: Stock, ground: Stock} | null} needs
 * @property {number[]} neighbours The living players before and after it.
 */

/**
 * @typedef {object} Departed
 * @property {"departed"} state
 * @property {number} team
 * @property {Client} client
 * @property {number} born
 * @property {number} tick
 * @property {number} level
 * @property {boolean} starved
 */

/** @typedef {Living | Departed | {state: "forgotten"} | {state: "unborn"}} Dossier "player ID" */

/**
 * The answer to "tile X Y".
 * @typedef {object} Plot
 * @property {Stock} stock
 * @property {number} heads
 * @property {Entry[]} players
 * @property {number[]} eggs For each team.
 * @property {{level: number, players: number, ticks_left: number} | null} ritual
 */

/**
 * What every panel is given.
 * @typedef {object} Kit
 * @property {import("../../reel.js").Reel} reel
 * @property {Ask} ask
 * @property {Catalogue} catalogue
 * @property {import("./art.js").Art} art
 * @property {import("./selection.js").Selection} selection
 * @property {(tick: number) => void} stopAt
 */

export {};
