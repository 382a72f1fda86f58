// One person's own controls: the colour slider, the button that splits, and the offer to join.

import { find, focusFrame, make, setText } from "../../../dom.js";

/** @typedef {import("./hud.js").Person} Person */

export class Bench {
  #row;
  #offer;
  /** @type {HTMLInputElement} */
  #slider;
  /** The wish that the slider last showed. A slider in use is ahead of the game by a tick. */
  #wish = -1;
  #marks = "";

  /**
   * @param {HTMLElement} row
   * @param {HTMLElement} offer
   * @param {Person} person
   * @param {(text: string) => void} tell
   */
  constructor(row, offer, { seat, name }, tell) {
    this.#row = row;
    this.#offer = offer;
    this.#slider = find(row, "input");
    row.ariaLabel = name;
    this.#slider.ariaLabel = `${name}’s colour`;
    setText(find(row, ".whose"), name);
    const commands = { ".part": "split", ".revive": "join", ".yes": "yes", ".no": "no" };
    for (const [selector, word] of Object.entries(commands)) {
      find(word === "yes" || word === "no" ? offer : row, selector).dataset.command =
        `${word} ${seat}`;
    }
    this.#slider.oninput = () => tell(`color ${(this.#wish = this.#slider.valueAsNumber)}`);
    // A slider that kept the focus would keep the arrow keys too.
    this.#slider.onpointerup = () => focusFrame(row);
  }

  /**
   * @param {Person} person
   * @param {import("./hud.js").Panels} now
   */
  show({ seat, name, fate, wish, cell }, { keyed, similar, people }) {
    const [row, offer] = [this.#row, this.#offer];
    const isPair = people.filter(({ fate }) => ["swimming", "died"].includes(fate)).length > 1;
    const isAnyoneIn = people.some((person) => person.cell);
    row.hidden = !cell && seat !== people[0].seat && fate !== "died";
    find(row, ".whose").hidden = !isPair;
    find(row, ".part").hidden = !cell && isAnyoneIn;
    find(row, ".part").toggleAttribute("disabled", !cell || cell.members === 1);
    find(row, ".revive").hidden = Boolean(cell) || !isAnyoneIn;
    for (const part of [row, offer]) part.classList.toggle("keyed", seat === keyed);
    this.#slider.disabled = !cell;
    offer.hidden = !cell?.offer;
    if (!cell) return;

    if (wish !== this.#wish && !this.#slider.matches(":active")) this.#slider.valueAsNumber = wish;
    this.#wish = wish;
    this.#showColors(cell, similar);
    if (!cell.offer) return;
    const { from, size, is_answered: isAnswered } = cell.offer;
    const words = isAnswered ? `Waiting for ${from}…` : `Join ${from}, of size ${size}?`;
    setText(find(offer, "p"), isPair ? `${name}: ${words}` : words);
    offer.classList.toggle("answered", isAnswered);
  }

  /**
   * @param {NonNullable<Person["cell"]>} cell
   * @param {number} similar
   */
  #showColors({ color, color_name: name, marks }, similar) {
    const key = JSON.stringify([color, marks]);
    if (key === this.#marks) return;
    this.#marks = key;
    const prism = find(this.#row, ".prism");
    prism.style.setProperty("--own", String(color));
    prism.style.setProperty("--similar", String(similar));
    prism.title = `Your colour is ${name}`;
    const pins = marks.map((mark) => {
      const pin = make("i", mark.is_veil ? "curtain" : "");
      pin.classList.toggle("kin", Math.abs(mark.color - color) <= similar);
      pin.style.setProperty("--at", String(mark.color));
      return pin;
    });
    find(prism, ".marks").replaceChildren(...pins);
  }
}
