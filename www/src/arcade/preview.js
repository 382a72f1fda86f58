// The menu's picture: a match at its first tick, with no fog.

import { Board } from "../chrome/board.js";

export class Preview {
  /** @type {AbortController | undefined} */
  #showing;
  #element;
  #house;

  /**
   * @param {HTMLElement} element
   * @param {import("./house.js").House} house
   * @param {AbortSignal} signal
   */
  constructor(element, house, signal) {
    this.#element = element;
    this.#house = house;
    signal.addEventListener("abort", () => this.#showing?.abort());
  }

  /** @param {import("./match.js").Match} match It is freed when the next is shown. */
  show({ play, info, playable }) {
    this.#showing?.abort();
    const { signal } = (this.#showing = new AbortController());
    const draw = () => {
      play.choose(this.#house.colors, 0, undefined, "", true);
      board.refresh();
      board.draw(0);
    };
    this.#house.dress(playable, info);
    this.#element.style.aspectRatio = String(info.bounds[2] / info.bounds[3]);
    const board = new Board(this.#element, play, info.bounds, draw, signal);
    this.#house.addEventListener("repaint", draw, { signal });
    signal.addEventListener("abort", () => play.free());
    draw();
  }
}
