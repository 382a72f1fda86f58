// The latest lines of commentary, over the board.

import { glyph, lineOf, make } from "../dom.js";

const [MOST_LINES, SECONDS] = [3, 4];
/** A long line stays until it can have been read. */
const LETTERS_A_SECOND = 14;

export class Ticker {
  #list;
  #match;
  #hud;
  #news;
  /** @type {{until: number, item: Element}[]} */
  #shown = [];

  /**
   * @param {Element} list
   * @param {import("./match.js").Match} match
   * @param {import("./game.js").Hud} hud
   */
  constructor(list, match, hud) {
    this.#list = list;
    this.#match = match;
    this.#hud = hud;
    this.#news = match.newsReader();
  }

  update() {
    const { tick, info, playable, play } = this.#match;
    const { isShared, unsaid = [] } = this.#hud;
    const own = isShared ? undefined : info.viewpoints[play.viewpoint()]?.name;
    const news = this.#news().filter(({ kind }) => !unsaid.includes(kind));
    for (const line of news.slice(-MOST_LINES)) {
      const spans = line.spans.map((span) => {
        const mention = span.text === own ? own : this.#hud.mention;
        return mention ? { ...span, text: span.text.replace(mention, "$& (you)") } : span;
      });
      const item = make(
        "p",
        "",
        glyph(playable.game.kinds[line.kind]?.icon ?? ""),
        lineOf({ ...line, spans }),
      );
      const seconds = Math.max(SECONDS, item.textContent.length / LETTERS_A_SECOND);
      this.#shown.push({ until: line.tick + seconds * info.rate, item });
      this.#list.append(item);
    }
    const isStale = () => tick > this.#shown[0].until;
    while (this.#shown.length > MOST_LINES || (this.#shown.length > 0 && isStale())) {
      this.#shown.shift()?.item.remove();
    }
  }
}
