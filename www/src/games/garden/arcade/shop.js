// The page for spending MC on templates, on tools, and on plants from codes.

import { make } from "../../../dom.js";
import { button, statTable } from "./parts.js";

export class Shop {
  #lab;
  /** It outlasts each drawing of the page, and so keeps its text. */
  #field = Object.assign(make("input", ""), {
    type: "text",
    placeholder: "GDN-…",
    ariaLabel: "A plant's code",
    autocomplete: "off",
    spellcheck: false,
    maxLength: 200,
  });
  #found = make("div", "found");
  /** The template that is being looked at. */
  #template = "";

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    this.#field.dataset.part = "code";
    this.#field.oninput = () => this.#showFound();
  }

  draw() {
    const [lab, { templates, tools, plants }] = [this.#lab, this.#lab.stock];
    const stocked = templates.filter(({ is_stocked: isStocked }) => isStocked).reverse();
    const chosen = stocked.find(({ template }) => template === this.#template) ?? stocked[0];
    const wares = stocked.map(({ template, plant, price }) => {
      const isOwned = plants.some(({ genome }) => genome === plant.genome);
      const content = [
        lab.engine.sketch(`plant ${plant.genome}`, 96),
        make("span", "", plant.name),
        isOwned ? make("small", "owned", "owned") : make("small", "", price),
      ];
      const choose = () => ((this.#template = template), lab.draw());
      return make(
        "li",
        "",
        button(`template ${template}`, content, choose, {
          look: "specimen",
          isPressed: template === chosen.template,
        }),
      );
    });
    const kit = tools
      .filter(({ price }) => price)
      .map(({ name, title, about, cost, price, refusal, is_owned: isOwned }) => {
        const buy = this.#buyer(`buy ${name}`, `Buy for ${price}`, refusal, {
          buy: { ware: { tool: name } },
        });
        const words = make(
          "p",
          "",
          make("b", "", title),
          make("small", "", `${about} Each use costs ${cost}.`),
        );
        return make("li", "", words, isOwned ? make("small", "", "Yours") : buy);
      });
    const more = templates.length > stocked.length ? "More come in as you win levels" : "";
    const buy = this.#buyer("buy", `Buy for ${chosen.price}`, chosen.refusal, {
      buy: { ware: { template: chosen.template } },
    });
    this.#showFound();
    return [
      make("div", "choosing coded", make("b", "", "From a code"), this.#field),
      this.#found,
      make("h3", "", "Templates ", make("small", "", more)),
      make("ul", "wares", ...wares),
      this.#offer("ware", chosen.plant, buy),
      make("h3", "", "Tools"),
      make("ul", "implements", ...kit),
    ];
  }

  /** One that is refused can still be pressed, and then says why.
   * @type {(key: string, words: string, refusal: string | null, command: object) => HTMLElement} */
  #buyer(key, words, refusal, command) {
    return button(key, words, () => this.#lab.engine.tell(command), {
      look: refusal ? "labelled" : "labelled primary",
    });
  }

  /** @type {(key: string, plant: import("./answers.js").Profile, buy: HTMLElement) => HTMLElement} */
  #offer(key, plant, buy) {
    const buttons = [button(`try ${key}`, "Try", () => this.#lab.tryOut(plant.genome)), buy];
    return make(
      "div",
      "offered",
      this.#lab.card(key, "", plant, {}, buttons),
      statTable([plant], []),
    );
  }

  #showFound() {
    const code = this.#field.value.trim();
    if (!code) return this.#found.replaceChildren();
    const {
      plants: [plant],
      cost,
      refusal,
    } = this.#lab.engine.ask.code(code);
    const why = Object.assign(make("p", "refusal", refusal ?? ""), { role: "status" });
    if (!plant) return this.#found.replaceChildren(why);
    const grow = this.#buyer("grow", `Grow for ${cost}`, refusal, {
      adopt: { genome: plant.genome },
    });
    this.#found.replaceChildren(why, this.#offer("found", plant, grow));
  }
}
