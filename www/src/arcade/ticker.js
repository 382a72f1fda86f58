// The latest lines of commentary, over the board.

import { glyph, lineOf, make } from "../dom.js";

const [MOST_LINES, SECONDS] = [3, 4];

export class Ticker {
  #list;
  #match;
  #news;
  /** @type {{tick: number, item: Element}[]} */
  #shown = [];

  /**
   * @param {Element} list
   * @param {import("./match.js").Match} match
   */
  constructor(list, match) {
    this.#list = list;
    this.#match = match;
    this.#news = match.newsReader();
  }

  update() {
    const { tick, info, playable, play } = this.#match;
    const own = info.viewpoints[play.viewpoint()].name;
    for (const line of this.#news().slice(-MOST_LINES)) {
      const spans = line.spans.map((span) =>
        span.text === own ? { ...span, text: `${own} (you)` } : span,
      );
      const item = make(
        "p",
        "",
        glyph(playable.game.kinds[line.kind]?.icon ?? ""),
        lineOf({ ...line, spans }),
      );
      this.#shown.push({ tick: line.tick, item });
      this.#list.append(item);
    }
    const isStale = () => tick - this.#shown[0].tick > SECONDS * info.rate;
    while (this.#shown.length > MOST_LINES || (this.#shown.length > 0 && isStale())) {
      this.#shown.shift()?.item.remove();
    }
  }
}
