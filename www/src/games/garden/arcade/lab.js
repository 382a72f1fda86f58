// The lab: the collection on one side, and on the other a page to breed, study, shop or scout on.

import { find, make, setText } from "../../../dom.js";
import { Bench } from "./bench.js";
import { button, geneGraph, titleOf } from "./parts.js";
import { Shop } from "./shop.js";
import { study } from "./study.js";

/** @typedef {import("./answers.js").Profile} Profile */
/** @typedef {import("./answers.js").Kept} Kept */

const TABS = ["Breed", "Study", "Shop", "Zombies"];
const VIEWS = ["Plants", "Graphs"];
const ABOUT_MC = "MC is modification currency: it pays for breeding and for the shop.";

export class Lab {
  engine;
  stock;
  /** The plants that are picked, by number. @type {number[]} */
  picked = [];
  #element;
  #arrival;
  #tab = TABS[0];
  #view = VIEWS[0];
  #bench = new Bench(this);
  #shop = new Shop(this);
  #shown = { dealings: -1, news: -1 };
  /** The key of the button that last had the focus. */
  #focus = "";
  /** Its place among all of them, in case it is gone. */
  #focusPlace = 0;
  #about = "";
  #hasBred = false;
  /** Sketches for the collection, which is redrawn at every press. @type {Map<string, Element>} */
  #portraits = new Map();

  /**
   * @param {HTMLElement} element
   * @param {import("./hud.js").Engine} engine
   * @param {string} arrival On the win that has led here, or empty.
   */
  constructor(element, engine, arrival) {
    this.#element = element;
    this.#arrival = arrival;
    this.engine = engine;
    this.stock = engine.ask.stock();
    find(element, ".begin").onclick = () => engine.tell("begin");
    element.addEventListener("focusin", ({ target }) => {
      this.#focus = /** @type {HTMLElement} */ (target).dataset.part ?? "";
      this.#focusPlace = this.#parts.findIndex((part) => part === target);
    });
  }

  /** @param {import("./answers.js").Panels} now */
  show({ dealings, news, about }) {
    if (dealings === this.#shown.dealings && news.number === this.#shown.news) return;
    const isNews = news.number !== this.#shown.news && this.#shown.news >= 0;
    this.#shown = { dealings, news: news.number };
    const known = this.stock.plants.map(({ id }) => id);
    this.stock = this.engine.ask.stock();
    this.#hasBred ||= isNews && !news.refusal;
    this.#about = about;
    this.picked = this.picked.filter((id) => this.plant(id));
    setText(find(this.#element, ".brief"), about);
    if (isNews && !news.refusal && this.#tab === "Breed") this.#bench.hear(news);
    this.draw();
    if (!isNews) return;
    const names = news.offspring
      .flatMap((id) => this.plant(id) ?? [])
      .map((plant) => titleOf(plant) + (known.includes(plant.id) ? " again" : ""));
    const result = names.length > 0 ? `You have ${names.join(" and ")}.` : "Bought.";
    this.say(news.refusal ?? result, news.refusal !== null);
    this.#element
      .querySelector(`[data-part="plant ${news.offspring.at(-1)}"]`)
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#element.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number | undefined} id */
  plant(id) {
    return this.stock.plants.find((plant) => plant.id === id);
  }

  /** @param {string} words */
  say(words, isRefusal = false) {
    const line = find(this.#element, ".word");
    setText(line, words);
    line.classList.toggle("refusal", isRefusal);
  }

  /** @param {string} genome */
  tryOut(genome) {
    const coming = this.stock.zombies.filter(({ count }) => count);
    this.engine.tell({ try: { genome, zombie: coming[0].name } });
  }

  /**
   * A plant as it looks, beside its graph.
   * @param {string} key
   * @param {string} role
   * @param {Profile} plant
   * @param {import("./parts.js").Picking} picking
   * @param {Node[]} [buttons]
   */
  card(key, role, plant, picking, buttons = []) {
    const heading = make("h3", "", role && make("small", "", role), titleOf(plant));
    const graph = geneGraph(key, plant.nodes, (words) => this.say(words), picking);
    const body = make("div", "likeness", this.engine.sketch(`plant ${plant.genome}`, 150), graph);
    return make("div", "plate", make("div", "plate-top", heading, ...buttons), body);
  }

  /** @param {Kept} plant */
  trayButton({ id }, key = `tray ${id}`) {
    const { tray } = this.stock;
    const isPacked = tray.includes(id);
    const toggle = () => {
      this.engine.tell({
        pack: { tray: isPacked ? tray.filter((it) => it !== id) : [...tray, id] },
      });
    };
    const label = `Plant #${id} is in the tray`;
    return button(key, isPacked ? "✓ Tray" : "+ Tray", toggle, {
      look: "packing",
      isPressed: isPacked,
      label,
    });
  }

  refocus() {
    const parts = this.#parts;
    const same = parts.find(({ dataset }) => dataset.part === this.#focus);
    (same ?? parts[this.#focusPlace] ?? parts.at(-1))?.focus({ preventScroll: true });
  }

  get #parts() {
    return /** @type {HTMLElement[]} */ ([...this.#element.querySelectorAll("[data-part]")]);
  }

  /** Draws it all again, with the focus and the scrolling where they were. */
  draw() {
    const [element, { plants, most_plants: most }] = [this.#element, this.stock];
    const hadFocus = element.matches(":focus-within");
    const spreads = [...element.querySelectorAll(".spread, .toolbox")].map(
      (part) => part.scrollLeft,
    );
    /** @type {(names: string[], chosen: string, choose: (name: string) => void) => Node[]} */
    const choices = (names, chosen, choose) =>
      names.map((name) =>
        button(name, name, () => (choose(name), this.say(""), this.draw()), {
          isPressed: name === chosen,
        }),
      );

    setText(find(element, "h2 small"), `${plants.length} of ${most}`);
    find(element, ".views").replaceChildren(
      ...choices(VIEWS, this.#view, (name) => (this.#view = name)),
    );
    const purse = make("b", "purse", this.stock.purse);
    find(element, ".tabs").replaceChildren(
      ...choices(TABS, this.#tab, (name) => this.#open(name)),
      purse,
    );
    const specimens = find(element, ".specimens");
    specimens.dataset.view = this.#view;
    specimens.replaceChildren(...plants.map((plant) => this.#specimen(plant)));
    find(element, ".page").replaceChildren(...this.#page());
    find(element, ".packed").replaceChildren(...this.#packets());
    element
      .querySelectorAll(".spread, .toolbox")
      .forEach((part, place) => (part.scrollLeft = spreads[place] ?? 0));
    if (hadFocus) this.refocus();
  }

  /** @param {string} tab */
  #open(tab) {
    this.#tab = tab;
    find(this.#element, ".page").scrollTop = 0;
  }

  /** What the level has brought, and its hint, until the first breeding. */
  #notice() {
    if (this.#hasBred) return [];
    const [arrival, welcome] = [this.#arrival, this.stock.welcome ?? ""];
    const win = arrival ? [make("b", "", arrival), " The menu has its replay. "] : [];
    // Whoever has just won a level has met MC already.
    const gloss = arrival ? "" : ` ${ABOUT_MC}`;
    return [make("p", "welcome", ...win, `${this.#about} `, make("b", "", welcome), gloss)];
  }

  #page() {
    if (this.#tab === "Breed") return [...this.#notice(), ...this.#bench.draw()];
    if (this.#tab === "Shop") return this.#shop.draw();
    if (this.#tab === "Study")
      return study(this, this.plant(this.picked.at(-1)) ?? this.stock.plants[0]);
    const threats = this.stock.zombies
      .filter(({ count }) => count)
      .map(({ name, count, about, health }) => {
        const words = make(
          "p",
          "",
          make("b", "", count ?? ""),
          make("small", "", `${health} health`),
          about,
        );
        return make("li", "", this.engine.sketch(`zombie ${name}`, 96), words);
      });
    return [make("ul", "threats", ...threats)];
  }

  /** @type {(subject: string, side: number) => Element} */
  #portrait(subject, side) {
    const key = `${side} ${subject}`;
    const canvas = this.#portraits.get(key) ?? this.engine.sketch(subject, side);
    this.#portraits.set(key, canvas);
    return canvas;
  }

  /** @param {Kept} plant */
  #specimen(plant) {
    const { id, name, cost, genome } = plant;
    const picture = this.#portrait(`${this.#view === "Plants" ? "plant" : "graph"} ${genome}`, 170);
    const content = [picture, make("span", "", name), make("small", "", `#${id} · ${cost} sun`)];
    const isPressed = (
      this.#tab === "Breed" ? this.#bench.parents : this.picked.slice(-1)
    ).includes(id);
    const pick = () => {
      if (this.#tab === "Breed") this.#bench.pickPlant(id);
      else [this.picked, this.#tab] = [[id], "Study"];
      this.draw();
    };
    return make(
      "li",
      "",
      button(`plant ${id}`, content, pick, { look: "specimen", isPressed }),
      this.trayButton(plant),
    );
  }

  #packets() {
    const { tray, most_packets: most } = this.stock;
    return Array.from({ length: most }, (_, place) => {
      const plant = this.plant(tray[place]);
      if (!plant) return make("li", "", make("span", "unseen", "Empty"));
      const out = () => this.engine.tell({ pack: { tray: tray.filter((id) => id !== plant.id) } });
      const label = `Take ${titleOf(plant)} out of the tray`;
      const packet = button(`packed ${place}`, [this.#portrait(`plant ${plant.genome}`, 48)], out, {
        look: "",
        label,
      });
      return make("li", "", Object.assign(packet, { title: label }));
    });
  }
}
