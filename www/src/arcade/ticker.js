// The latest lines of commentary, over the board.

import { glyph, lineOf, make } from "../dom.js";

const [MOST_LINES, SECONDS] = [3, 4];

export class Ticker {
  #list;
  #match;
  #mention;
  #unsaid;
  #news;
  /** @type {{tick: number, item: Element}[]} */
  #shown = [];

  /**
   * @param {Element} list
   * @param {import("./match.js").Match} match
   * @param {import("./game.js").Hud} hud
   */
  constructor(list, match, { mention, unsaid = [] }) {
    this.#list = list;
    this.#match = match;
    this.#mention = mention;
    this.#unsaid = unsaid;
    this.#news = match.newsReader();
  }

  update() {
    const { tick, info, playable, play } = this.#match;
    const own = info.viewpoints[play.viewpoint()]?.name;
    const news = this.#news().filter(({ kind }) => !this.#unsaid.includes(kind));
    for (const line of news.slice(-MOST_LINES)) {
      const spans = line.spans.map((span) => {
        const mention = span.text === own ? own : this.#mention;
        return mention ? { ...span, text: span.text.replace(mention, "$& (you)") } : span;
      });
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
