// The page for breeding: a tool, its plants and genes, and what will come or has come of them.

import { make } from "../../../dom.js";
import { clamp } from "../../../numbers.js";
import { Dock } from "./dock.js";
import { FORMS } from "./forms.js";
import { button, siteButtons, statTable } from "./parts.js";

/** @typedef {import("./answers.js").Chip} Chip */
/** @typedef {import("./answers.js").Kept} Kept */
/** @typedef {import("./answers.js").Profile} Profile */

export class Bench {
  #lab;
  #dock;
  #tool = "combine";
  /** @type {string[][]} */
  #genes = [[], []];
  /** @type {string | null} */
  #site = null;
  #count = 3;
  /** Of the latest use, until anything is picked. @type {import("./answers.js").News | null} */
  #result = null;

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    this.#dock = new Dock(lab, () => this.#change(() => {}));
  }

  get parents() {
    return this.#lab.picked.slice(0, this.#form.roles.length);
  }

  get #form() {
    return FORMS[this.#tool];
  }

  /** When every role is filled, the last gives way. @param {number} id */
  pickPlant(id) {
    const { parents } = this;
    const kept = parents.slice(0, this.#form.roles.length - 1);
    this.#lab.picked = parents.includes(id) ? parents.filter((it) => it !== id) : [...kept, id];
    this.#clear();
  }

  /** @param {import("./answers.js").News} news */
  hear(news) {
    this.#clear();
    this.#result = news;
  }

  draw() {
    const { tools } = this.#lab.stock;
    const tool = tools.find(({ name }) => name === this.#tool) ?? tools[0];
    const choice = (
      /** @type {import("./answers.js").Tool} */ { name, title, cost, is_owned: isOwned },
    ) =>
      button(
        `tool ${name}`,
        [title, make("small", "", isOwned ? cost : "locked")],
        () => this.#change(() => this.#take(name)),
        {
          look: isOwned ? "tool" : "tool locked",
          isPressed: name === this.#tool,
        },
      );
    const page = [make("div", "toolbox", ...tools.map(choice)), make("p", "about", tool.about)];
    if (!tool.is_owned)
      return [...page, make("p", "quiet", `${tool.source} Each use costs ${tool.cost}.`)];

    const isCreating = this.#tool === "create";
    const plates = this.#form.roles.map((role, side) => this.#parent(role, side));
    page.push(make("div", "plates", ...(isCreating ? [this.#dock.draw()] : []), ...plates));
    return [...page, ...this.#action(tool)];
  }

  /** @param {string} tool */
  #take(tool) {
    // Create makes a new plant unless one is picked for it.
    if (tool === "create") this.#lab.picked = [];
    this.#tool = tool;
    this.#clear();
  }

  #clear() {
    [this.#genes, this.#site, this.#result] = [[[], []], null, null];
  }

  /** @param {() => unknown} change */
  #change(change) {
    this.#result = null;
    change();
    this.#lab.say("");
    this.#lab.draw();
  }

  /** @type {(role: string, side: number) => HTMLElement} */
  #parent(role, side) {
    const [lab, how] = [this.#lab, this.#form.picks?.[side]];
    const plant = lab.plant(this.parents[side]);
    if (!plant) {
      const words =
        this.#tool === "create"
          ? "Pick a plant, or none to make a new one"
          : "Pick a plant from your collection";
      return make("div", "plate vacant", make("b", "", role), words);
    }
    const picking = how && {
      picked: this.#genes[side],
      pick: (/** @type {Chip} */ chip) => this.#change(() => this.#pickGene(chip, side)),
    };
    const turn = () => this.#change(() => ((lab.picked = this.parents.reverse()), this.#clear()));
    const buttons = role === "Donor" ? [button("turn", "⇄ Trade roles", turn)] : [];
    const plate = lab.card(`parent ${side}`, role, plant, picking ?? {}, buttons);
    const host = how === "site" && plant.nodes.find(({ place }) => place === this.#genes[side][0]);
    if (host) plate.append(this.#sites(host));
    return plate;
  }

  /** @type {(chip: Chip, side: number) => void} */
  #pickGene({ place, kind, openings }, side) {
    const [how, picked] = [this.#form.picks?.[side], this.#genes[side]];
    if (how === "site") [this.#genes[side], this.#site] = [[place], openings[0] ?? (kind && place)];
    if (how === "site" || !kind) return;
    const others = how === "one" ? [] : picked.filter((it) => it !== place);
    this.#genes[side] = picked.includes(place) ? others : [...others, place];
    if (how === "shared") this.#genes[1 - side] = this.#genes[side];
  }

  /** @param {Chip} host */
  #sites(host) {
    const choices = siteButtons("site", host, this.#site, (site) =>
      this.#change(() => (this.#site = site)),
    );
    return make("div", "choosing", "Put it", ...choices);
  }

  /** What must yet be picked, if anything. */
  #lack() {
    const [{ roles, picks = [], hint }, { parents }] = [this.#form, this];
    const isCreating = this.#tool === "create";
    if (isCreating && !this.#dock.recipe)
      return "Build a tree: pick a slot, and then a gene from the dock.";
    if (isCreating && parents.length === 0) return null;
    if (parents.length < roles.length)
      return `Pick ${roles.length > 1 ? "two plants" : "a plant"} from your collection.`;
    const isMissing = picks.some((how, side) =>
      how === "site" ? !this.#site : this.#genes[side].length === 0,
    );
    return isMissing ? hint : null;
  }

  /** @param {import("./answers.js").Tool} tool */
  #action({ name, title, cost }) {
    const [lab, lack] = [this.#lab, this.#lack()];
    const filled = {
      plants: this.parents,
      genes: this.#genes,
      site: this.#site,
      count: this.#count,
      tree: this.#dock.recipe,
    };
    const using = { [name]: this.#form.fields(filled) };
    const prospect = lack ? null : lab.engine.ask.plan(using);
    // It can be pressed even so, to have the reason read out.
    const press = () => (lack ? lab.say(lack, true) : lab.engine.tell({ breed: { using } }));
    const go = button("use", `${title} for ${cost}`, press, {
      look: lack || prospect?.refusal ? "labelled" : "labelled primary",
    });
    const isChancy = prospect && !prospect.refusal && prospect.plants.length === 0;
    const remark =
      lack ??
      prospect?.refusal ??
      (isChancy ? "Chance decides. The parents stay in your collection." : "");
    const row = make(
      "div",
      "choosing paying",
      ...this.#counter(),
      go,
      make("span", prospect?.refusal ? "refusal" : "quiet", remark),
    );

    const kept = (/** @type {number[]} */ ids) => ids.flatMap((id) => lab.plant(id) ?? []);
    const [before, after] = this.#result
      ? [kept(this.#result.parents), kept(this.#result.offspring)]
      : [kept(this.parents), prospect?.plants ?? []];
    return before.length + after.length > 0 ? [row, this.#outcome(before, after)] : [row];
  }

  #counter() {
    if (this.#tool !== "batch_mutation") return [];
    /** @type {(step: number, sign: string, label: string) => Node} */
    const stepper = (step, sign, label) =>
      button(
        label,
        sign,
        () =>
          this.#change(
            () => (this.#count = clamp(this.#count + step, 1, this.#lab.stock.most_mutations)),
          ),
        { label },
      );
    return [
      stepper(-1, "−", "Fewer"),
      make("b", "", `${this.#count} mutation${this.#count > 1 ? "s" : ""}`),
      stepper(1, "+", "More"),
    ];
  }

  /** @type {(before: Kept[], after: Profile[]) => HTMLElement} */
  #outcome(before, after) {
    const lab = this.#lab;
    const plates = after.map((plant, side) => {
      const kept = lab.plant(plant.id);
      const buttons = [button(`try ${side}`, "Try", () => lab.tryOut(plant.genome))];
      if (kept) buttons.push(lab.trayButton(kept, `pack ${side}`));
      return lab.card(
        `offspring ${side}`,
        kept ? "Offspring" : "It would be",
        plant,
        { before: before[side] },
        buttons,
      );
    });
    return make("div", "outcome", ...plates, statTable(before, after));
  }
}
