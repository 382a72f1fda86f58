// What each tool asks for, and the command that the answers make.

/**
 * @typedef {object} Filled
 * @property {number[]} plants
 * @property {string[][]} genes The places that are picked on each plant.
 * @property {string | null} site Where on the first plant something goes.
 * @property {number} count
 * @property {string} tree A recipe.
 */

/**
 * @typedef {object} Form
 * @property {string[]} roles One for each plant.
 * @property {("many" | "one" | "site" | "shared")[]} [picks] What is picked on each: any genes, one
 *   gene, a gene to replace or to grow on, or places that both have.
 * @property {string} [hint] How to pick them.
 * @property {(filled: Filled) => object} fields
 */

const [PAIR, ONE] = [["Parent", "Parent"], ["Plant"]];
/** @type {Form} */
const CROSS = { roles: PAIR, fields: ({ plants }) => ({ plants }) };
/** @type {Form} */
const SOLO = { roles: ONE, fields: ({ plants: [plant] }) => ({ plant }) };
/** @type {Omit<Form, "hint">} */
const CHOSEN = {
  roles: ONE,
  picks: ["many"],
  fields: ({ plants: [plant], genes: [genes] }) => ({ plant, genes }),
};

/** @type {Record<string, Form>} */
export const FORMS = {
  allelic_crossover: CROSS,
  categoric_crossover: CROSS,
  combine: {
    roles: ["Recipient", "Donor"],
    fields: ({ plants: [recipient, donor] }) => ({ donor, recipient }),
  },
  random_deletion: SOLO,
  random_mutation: SOLO,
  remove: { ...CHOSEN, hint: "Pick the genes to remove." },
  add: {
    roles: ["Recipient", "Donor"],
    picks: ["site", "many"],
    hint: "Pick genes of the donor, and where on the recipient they go.",
    fields: ({ plants: [plant, donor], genes, site }) => ({
      donor,
      genes: genes[1],
      onto: { plant, place: site },
    }),
  },
  swap: {
    roles: PAIR,
    picks: ["one", "one"],
    hint: "Pick one gene of each.",
    fields: ({ plants, genes }) => ({
      genes: plants.map((plant, side) => ({ plant, place: genes[side][0] })),
    }),
  },
  swap_places: {
    roles: PAIR,
    picks: ["shared", "shared"],
    hint: "Pick the genes to trade. Each needs a partner in the same place.",
    fields: ({ plants, genes: [genes] }) => ({ plants, genes }),
  },
  batch_mutation: { roles: ONE, fields: ({ plants: [plant], count }) => ({ plant, count }) },
  batch_controlled_mutation: { ...CHOSEN, hint: "Pick the genes to mutate." },
  create: {
    roles: ["Attach to"],
    picks: ["site"],
    hint: "Pick where on the plant your tree goes.",
    fields: ({ plants: [plant], site, tree }) => ({
      tree,
      onto: plant === undefined ? null : { plant, place: site },
    }),
  },
};
