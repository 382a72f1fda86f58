// The commentary, newest line first.

import { clock } from "./words.js";

const LINES = 16;

export class Feed {
  #list;
  /**
   * The lines on show, by their content.
   * @type {Map<string, HTMLElement>}
   */
  #items = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * Lines that stay keep their elements, so that only a new one is announced and animated.
   * @param {import("./reel.js").Reel} reel
   */
  update(reel) {
    const entries = new Map(reel.feed(LINES).map((entry) => [JSON.stringify(entry), entry]));
    for (const [key, item] of this.#items) {
      if (entries.has(key)) continue;
      item.remove();
      this.#items.delete(key);
    }
    /** @type {HTMLElement | null} */
    let older = null;
    for (const [key, entry] of entries) {
      /** @type {HTMLElement} */
      const item = this.#items.get(key) ?? this.#list.insertBefore(render(entry, reel), older);
      this.#items.set(key, item);
      older = item;
    }
  }
}

/**
 * @param {import("./reel.js").FeedEntry} entry
 * @param {import("./reel.js").Reel} reel
 */
function render({ tick, line }, reel) {
  const [item, time, words] = ["li", "time", "span"].map((tag) => document.createElement(tag));
  item.dataset.kind = line.kind;
  time.textContent = clock(tick, reel.info.rate);
  for (const { text, tone } of line.spans) {
    const span = words.appendChild(document.createElement("span"));
    span.textContent = text;
    if (tone) span.dataset.tone = tone;
  }
  item.append(time, " ", words);
  return item;
}
