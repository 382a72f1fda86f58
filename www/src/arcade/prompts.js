// What the screen tells someone who is about to play: a countdown, and the controls.

import { find, setText } from "../dom.js";

export class Prompts {
  #screen;
  #bindings;
  #card;

  /**
   * @param {HTMLElement} screen
   * @param {import("./input/bindings.js").Bindings} bindings
   * @param {Element} [controls] The game's own words for them.
   */
  constructor(screen, bindings, controls) {
    this.#screen = screen;
    this.#bindings = bindings;
    this.#card = find(screen, ".get-ready");
    if (controls) find(this.#card, ".prompts").replaceWith(controls);
  }

  /** An element with `data-key` shows the key of the control that it names. */
  labelKeys() {
    for (const key of this.#screen.querySelectorAll("kbd[data-key]")) {
      setText(key, this.#bindings.label(key.getAttribute("data-key") ?? ""));
    }
  }

  /**
   * @param {number} countdown In seconds.
   * @param {boolean} isMouseLoose Whether it has yet to be captured.
   * @param {() => boolean} isHigh Whether the person is in the upper half. The card takes the other.
   */
  show(countdown, isMouseLoose, isHigh) {
    if (this.#card.hidden !== (countdown === 0)) this.#card.hidden = countdown === 0;
    if (countdown > 0) {
      setText(
        find(this.#card, "strong"),
        countdown < Infinity ? Math.ceil(countdown) : "Move to begin",
      );
      this.#card.classList.toggle("low", isHigh());
    }
    this.#screen.classList.toggle("loose", isMouseLoose && countdown === 0);
  }
}
