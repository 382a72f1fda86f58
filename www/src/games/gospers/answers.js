// The types of the rules' answers to `ask`. Times are ticks of the world's own clock.

/** @typedef {(question: string) => any} Ask Gives the answer parsed, or null if there is none. */
/** @typedef {(power: Record<string, object>) => void} Edit */
/** @typedef {"plant" | "meat" | "parasite" | "mixed"} Diet */
/** @typedef {{name: string, title: string, hint: string}} Named */

/**
 * @typedef {object} Status
 * @property {string} mode
 * @property {string} map
 * @property {number} width In tiles.
 * @property {number} height
 * @property {number} clock
 * @property {number} daylight
 * @property {{day_ticks: number, clouds: number}} sky
 * @property {number} gospers
 * @property {number} eggs
 * @property {number} corpses
 * @property {number} sick
 * @property {number} generation
 * @property {number} births
 * @property {number} deaths
 * @property {number} lineages
 * @property {Record<Diet, number>} diets
 * @property {{id: number, name: string, color: string, members: number} | null} dominant
 * @property {number} census Changes whenever the history or the lineages do.
 * @property {Hero | null} hero
 * @property {Contest | null} contest
 */

/**
 * How a mode with a goal stands. It holds nothing that a player may not know.
 * @typedef {object} Contest
 * @property {string} title
 * @property {string} brief
 * @property {number} ticks
 * @property {{name: string, text: string}[]} figures The weightiest first. A name reads on from its text.
 * @property {{text: string, progress: string, is_met: boolean, is_must: boolean}[]} goals
 * @property {Seat[]} seats
 * @property {number} most_mana
 * @property {number | null} winning_share In percent. Only Battle has one.
 * @property {Ship | null} ship
 * @property {Realm | null} realm
 * @property {string | null} alert
 * @property {number | null} winner
 */

/**
 * A share is in thousandths of the land, and only Battle and Realm have one.
 * @typedef {{side: string, color: string, share: number | null}
 *   & Record<"gospers" | "mana" | "spent", number>} Seat
 */

/**
 * Mana is by the minute, and the best colony is first.
 * @typedef {{colonies: Colony[]}
 *   & Record<"regain" | "full_regain" | "usage" | "kin_degrees", number>} Realm
 */

/**
 * Its name is a person's own text. `kin` are seats, and the `owner` of a computer's is 0.
 * @typedef {{name: string, color: string, kin: number[], has_cast: boolean}
 *   & Record<"seat" | "owner" | "hue" | "gospers" | "room" | "share" | "best_share", number>
 *   & Record<"mana" | "dye_cost" | "idle_ticks", number>} Colony
 */

/**
 * `dash` is in percent of the wait for the next.
 * @typedef {{at: number[], pattern: string}
 *   & Record<"hull" | "most_hull" | "dash" | "multiplier", number>} Ship
 */

/**
 * @typedef {object} Power One that is paid for with mana.
 * @property {string} name
 * @property {string} hint
 * @property {number} cost
 * @property {{does: string, radius: number, amount: number, kind: string | null,
 *   ground: string | null, over: string[]}} act
 */

/**
 * @typedef {{id: number, at: number[], is_alive: boolean, cause: string | null}
 *   & Record<"energy" | "cap" | "ticks" | "score" | "eaten" | "kills" | "children", number>} Hero
 */

/**
 * @typedef {object} Catalogue
 * @property {number} tile The side of one, in the board's pixels.
 * @property {number} bank
 * @property {Named[]} stats
 * @property {(Named & {color: string})[]} kinds
 * @property {{name: string, open: boolean}[]} grounds
 * @property {Power[]} powers
 */

/**
 * @typedef {{x: number, y: number, ground: string, open: boolean, occupant: number | null}
 *   & Record<"light" | "difficulty" | "advantage" | "sunlight", number>} Tile
 */

/**
 * @typedef {object} Option
 * @property {string} action
 * @property {string | null} toward
 * @property {number} score
 * @property {{factor: string, score: number}[]} reasons The weightiest first.
 */

/**
 * @typedef {object} Gosper Or the egg that it was, or the corpse that it leaves.
 * @property {number} id
 * @property {"gosper" | "egg" | "corpse"} phase
 * @property {number[]} tile
 * @property {number[]} at
 * @property {string} color
 * @property {boolean} is_hero
 * @property {{id: number, name: string} | null} lineage
 * @property {number} generation
 * @property {Diet} diet
 * @property {number} energy
 * @property {number} cap
 * @property {number} stomach
 * @property {number} stomach_cap
 * @property {number} age
 * @property {number | null} lifespan The hero has none.
 * @property {number[] | null} fertile
 * @property {number} children
 * @property {string} action
 * @property {number} progress
 * @property {Record<string, number>} stats
 * @property {number} spent
 * @property {Record<string, number | undefined>} ranges
 * @property {{name: string, effect: string, severity: number, prefers: string} | null} disease
 * @property {string | null} cause
 * @property {Record<string, number>} percepts
 * @property {Option[]} options
 */

/**
 * @typedef {object} History
 * @property {number[]} clock
 * @property {number[]} gospers
 * @property {number[]} sick
 * @property {number[]} generation
 * @property {Record<Diet, number[]>} diets
 * @property {Record<string, number[]>} stats
 */

/**
 * @typedef {object} Lineage
 * @property {number} id
 * @property {number | null} parent
 * @property {string} name
 * @property {string} color
 * @property {Diet} diet
 * @property {number} born
 * @property {number | null} died
 * @property {number} members
 * @property {number} peak
 * @property {Record<string, number>} stats
 * @property {number | null} example
 */

export {};
