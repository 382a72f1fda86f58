// What the engine tells the panels. `sim/garden/src/answers` and `live/panels.rs` say what each is.

/**
 * @typedef {object} Panels
 * @property {string} level
 * @property {string} about
 * @property {boolean} is_staged
 * @property {"lab" | "range" | "battle"} phase
 * @property {string} state
 * @property {number} dealings
 * @property {News} news
 * @property {number} sun
 * @property {boolean | null} won
 * @property {number[]} grid
 * @property {number[]} limits
 * @property {{name: string, genome: string, cost: number, recharged: number, is_ready: boolean}[]} packets
 * @property {Measure | null} trial
 */

/** @typedef {{number: number, refusal: string | null, parents: number[], offspring: number[]}} News */

/**
 * @typedef {object} Measure
 * @property {string} genome
 * @property {string} zombie
 * @property {number} seconds
 * @property {boolean} is_running
 * @property {number} damage
 * @property {number} sun
 * @property {number} felled
 * @property {number} passed
 * @property {number} eaten
 */

/**
 * @typedef {object} Profile
 * @property {string} genome Its recipe.
 * @property {string} name
 * @property {string} code
 * @property {number} cost
 * @property {{title: string, value: number, is_price: boolean, matters: boolean}[]} stats
 * @property {Chip[]} nodes
 * @property {number} [id] Given if it is in the collection.
 */

/**
 * @typedef {object} Chip
 * @property {string} place Empty for the seed.
 * @property {string | null} kind
 * @property {string | null} label
 * @property {number} x
 * @property {number} y
 * @property {string} about
 * @property {boolean} is_idle
 * @property {string[]} openings
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string} cost
 * @property {boolean} is_owned
 * @property {string} source
 * @property {string | null} price
 * @property {string | null} refusal
 */

/** @typedef {Profile & {id: number}} Kept */

/**
 * @typedef {object} Stock
 * @property {string} purse
 * @property {string | null} welcome
 * @property {number} most_plants
 * @property {number} most_packets
 * @property {number} most_genes
 * @property {number} most_mutations
 * @property {Kept[]} plants
 * @property {number[]} tray
 * @property {Tool[]} tools
 * @property {{template: string, plant: Profile, price: string, is_stocked: boolean, refusal: string | null}[]} templates
 * @property {{kind: string, label: string, about: string, price: number}[]} dock
 * @property {{name: string, count: string | null, about: string, health: number}[]} zombies
 */

/** @typedef {{plants: Profile[], cost: string | null, refusal: string | null}} Prospect */
/** @typedef {{id: number, name: string, genome: string, origin: string, parents: Ancestor[]}} Ancestor */

/** @param {import("../../../arcade/match.js").Play} play */
export function answers(play) {
  const ask = (/** @type {string} */ question) => JSON.parse(play.ask(question));
  return {
    /** @type {() => Stock} */
    stock: () => ask("lab"),
    /** Null for a recipe that is no plant. @type {(recipe: string) => Profile | null} */
    plant: (recipe) => ask(`plant ${recipe}`),
    /** @type {(using: object) => Prospect} */
    plan: (using) => ask(`plan ${JSON.stringify(using)}`),
    /** @type {(code: string) => Prospect} */
    code: (code) => ask(`code ${code}`),
    /** @type {(id: number) => Ancestor} */
    pedigree: (id) => ask(`pedigree ${id}`),
  };
}

/** @typedef {ReturnType<typeof answers>} Answers */
