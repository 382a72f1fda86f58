// The commentary, newest line first, and its latest line as a caption on the board.

import { find, lineOf, make } from "../dom.js";
import { countUpTo } from "../numbers.js";
import { iconOf, momentButton } from "./moment.js";
import { rove, setItems } from "./roving.js";

/** Older lines are still on the timeline. */
const MOST_LINES = 80;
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

  /** @param {import("./viewer.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#list = find(context.frame, ".feed ol");
    this.#caption = find(context.frame, ".caption");
    rove(this.#list, ["ArrowUp", "ArrowDown"]);
  }

  /** @param {Entry[]} story */
  show(story) {
    const { frame, reel } = this.#context;
    const count = countUpTo(story, reel.tick);
    const told = story.slice(Math.max(count - MOST_LINES, 0), count).reverse();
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
