// For Create: the dock of every gene, and the tree that is being built from it.

import { make } from "../../../dom.js";
import { button, geneGraph, siteButtons, SLOTS } from "./parts.js";

/** @typedef {import("./answers.js").Chip} Chip */

/** A tree with no genes is no plant, so the engine has nothing to say of it. @type {Chip} */
const BARE_SEED = {
  place: "",
  kind: null,
  label: null,
  x: 0,
  y: 0,
  about: "Everything grows from the seed.",
  is_idle: false,
  openings: Object.keys(SLOTS),
};

export class Dock {
  #lab;
  #onChange;
  /** Each place's gene. @type {Map<string, string>} */
  #tree = new Map();
  /** The gene that is picked, and the place on it, or its own, that the next one goes to. */
  #host = "";
  #site = "t";

  /**
   * @param {import("./lab.js").Lab} lab
   * @param {() => void} onChange
   */
  constructor(lab, onChange) {
    this.#lab = lab;
    this.#onChange = onChange;
  }

  get recipe() {
    return [...this.#tree].map(([place, kind]) => `${place}=${kind}`).join(" ");
  }

  get #nodes() {
    return this.#lab.engine.ask.plant(this.recipe)?.nodes ?? [BARE_SEED];
  }

  draw() {
    const [lab, nodes] = [this.#lab, this.#nodes];
    const host = nodes.find(({ place }) => place === this.#host) ?? nodes[0];
    const pick = (/** @type {Chip} */ chip) => (this.#select(chip.place), this.#onChange());
    const graph = geneGraph("tree", nodes, (words) => lab.say(words), {
      picked: [host.place],
      pick,
    });
    const sites = siteButtons("slot", host, this.#site, (site) => {
      this.#site = site;
      this.#onChange();
    });
    const count = `${this.#tree.size} of ${lab.stock.most_genes} genes`;
    const top = make("div", "plate-top", make("h3", "", make("small", "", "Your tree"), count));
    if (this.#tree.size > 0)
      top.append(button("cut", host.kind ? "Cut here" : "Clear", () => this.#cut()));
    return make(
      "div",
      "plate",
      top,
      graph,
      make("div", "choosing", "The next goes", ...sites),
      this.#genes(),
    );
  }

  #genes() {
    const genes = this.#lab.stock.dock.map(({ kind, label, about, price }) => {
      const gene = button(`dock ${kind}`, kind, () => this.#put(kind), { look: "gene" });
      const tell = () => this.#lab.say(`${kind}, ${price} sun: ${about}`);
      gene.dataset.label = label;
      return Object.assign(gene, { onpointerenter: tell, onfocus: tell });
    });
    return Object.assign(make("div", "dock", ...genes), { role: "group", ariaLabel: "The dock" });
  }

  /** @param {string} place */
  #select(place) {
    const openings = this.#nodes.find((chip) => chip.place === place)?.openings;
    [this.#host, this.#site] = [place, openings?.[0] ?? place];
  }

  /** @param {string} kind */
  #put(kind) {
    const [site, most] = [this.#site, this.#lab.stock.most_genes];
    if (!site) return this.#lab.say("Nothing more can grow there: pick another gene.", true);
    if (this.#tree.size === most && !this.#tree.has(site))
      return this.#lab.say(`A plant has at most ${most} genes.`, true);
    this.#tree.set(site, kind);
    // At the deepest that a gene may be, nothing more can grow on it.
    const isTip = this.#nodes.some(
      ({ place, openings }) => place === site && openings.length === 0,
    );
    this.#select(site);
    if (isTip) this.#site = "";
    this.#onChange();
  }

  /** Takes off the picked gene and all that it carries. */
  #cut() {
    const host = this.#host;
    this.#tree = new Map([...this.#tree].filter(([place]) => !place.startsWith(host)));
    this.#select(host.slice(0, -1));
    this.#onChange();
  }
}
