// The scene's own figures, as icons. Their markup is the engine's, and holds no text from a replay.

import { find, fromTemplate, make } from "../../dom.js";

export class Art {
  #catalogue;
  /** @type {Map<string, Element>} */
  #parsed = new Map();

  /** @param {import("./answers.js").Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  /** @param {number} index Food is 0. */
  resource(index) {
    return this.#icon(this.#catalogue.resources[index].art);
  }

  /**
   * One of a team's players, facing north.
   * @param {number} team
   */
  figure(team) {
    return this.#icon(this.#catalogue.teams[team].art);
  }

  /** @param {number} team */
  egg(team) {
    return this.#icon(this.#catalogue.teams[team].egg);
  }

  /**
   * A team's name in its colour.
   * @param {number} team
   */
  name(team) {
    const { name, tone } = this.#catalogue.teams[team];
    const element = make("bdi", "team-name", name);
    [element.dataset.tone, element.title] = [tone, name];
    return element;
  }

  /** @param {string} shapes */
  #icon(shapes) {
    let icon = this.#parsed.get(shapes);
    if (!icon) {
      const markup = `<svg class="art" viewBox="-100 -100 200 200" aria-hidden="true">${shapes}</svg>`;
      this.#parsed.set(shapes, (icon = find(fromTemplate(markup), "svg")));
    }
    return /** @type {SVGElement} */ (icon.cloneNode(true));
  }
}
