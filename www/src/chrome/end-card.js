// The card that sums a match up, once play rests on its last tick.

import { find, lineOf } from "../dom.js";

export class EndCard {
  #context;
  #card;
  #isDismissed = false;
  /** @type {import("../reel.js").Entry | undefined} */
  #outcome;

  /** @param {import("./viewer.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#card = find(context.frame, ".end-card");
    find(this.#card, ".close").onclick = () => (this.#isDismissed = this.#card.hidden = true);
  }

  /** @param {import("../reel.js").Entry[]} story */
  show(story) {
    const { frame, player, reel, transport } = this.#context;
    const isAtEnd = reel.tick === reel.info.ticks && !reel.info.isGrowing;
    const isOver = player.paused && isAtEnd && !transport.atPoster;
    this.#isDismissed &&= isOver;
    const isShown = isOver && !this.#isDismissed;
    if (isShown) {
      // A match that ended early has no winner, only a score; one that is cut off has neither.
      const outcome = story.findLast(({ kind }) => kind === "gameover");
      if (this.#card.hidden || outcome !== this.#outcome) {
        const isCutOff = !outcome && !reel.info.reason;
        find(this.#card, ".outcome").replaceChildren(
          isCutOff ? "No result" : lineOf(outcome ?? reel.headline()),
        );
      }
      this.#outcome = outcome;
    } else if (!this.#card.hidden && this.#card.matches(":focus-within")) {
      frame.focus({ preventScroll: true });
    }
    if (this.#card.hidden === isShown) this.#card.hidden = !isShown;
  }
}
