// The commentary, newest line first, and its latest line as a caption on the board.

import { find, lineOf, make, watchSize } from "../dom.js";
import { countUpTo } from "../numbers.js";
import { iconOf, momentButton } from "./moment.js";
import { rove, setItems } from "./roving.js";

/** No line is lower than this, in CSS pixels. */
const LINE_HEIGHT = 25;
const SPARE_LINES = 8;
const CAPTION_SECONDS = 3;

/** @typedef {import("../reel.js").Entry} Entry */

export class Feed {
  #context;
  #list;
  #caption;
  /** @type {Map<Entry, HTMLElement>} */
  #items = new Map();
  /** @type {Entry | undefined} */
  #captioned;
  /** @type {Entry[]} */
  #story = [];
  /** A seek is quicker with few lines to lay out, so older ones are added as the reader scrolls. */
  #room = SPARE_LINES;

  /** @param {import("./viewer.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#list = find(context.frame, ".feed ol");
    this.#caption = find(context.frame, ".caption");
    rove(this.#list, ["ArrowUp", "ArrowDown"]);
    const box = find(context.frame, ".feed");
    const fit = () => {
      this.#room = Math.ceil((box.scrollTop + box.clientHeight) / LINE_HEIGHT) + SPARE_LINES;
      this.show(this.#story);
    };
    box.onscroll = fit;
    watchSize(box, fit, context.signal);
  }

  /** @param {Entry[]} story */
  show(story) {
    const { frame, reel } = this.#context;
    this.#story = story;
    const count = countUpTo(story, reel.tick);
    const told = story.slice(Math.max(count - this.#room, 0), count).reverse();
    if (told.length !== this.#items.size || told.some((entry) => !this.#items.has(entry))) {
      /** @param {Entry} entry */
      const itemOf = (entry) =>
        this.#items.get(entry) ?? make("li", "", momentButton(entry, this.#context));
      this.#items = new Map(told.map((entry) => [entry, itemOf(entry)]));
      setItems(this.#list, [...this.#items.values()], frame);
    }

    // Of lines that share a tick, the first is the cause of the others.
    const latest = told.findLast(({ tick }) => tick === told[0].tick);
    const isFresh = latest?.tick && reel.tick - latest.tick < CAPTION_SECONDS * reel.info.rate;
    const captioned = isFresh ? latest : undefined;
    if (captioned !== this.#captioned) {
      this.#captioned = captioned;
      this.#caption.replaceChildren(
        ...(captioned ? [iconOf(captioned, reel), lineOf(captioned)] : []),
      );
    }
  }
}
