// One player's protocol lines, a page at a time. The engine derives them by playing a stretch of
// the match again, so only those around the page on show are kept.

import { countUpTo } from "../../numbers.js";
import { slice } from "../../slices.js";

const PAGE = 100;
/** How many lines are kept on each side of the page. */
const KEPT = 1000;
/** The longest line that is kept whole. A `Look` at level 8 is usually half of this. */
const LONGEST = 3000;
/** Reading on through more ticks than this is slower than starting afresh. */
const GAP = 512;
/** The past is read in stretches of ticks that double from the first length to the second. */
const STRETCHES = [64, 4096];

/**
 * @typedef {object} Line
 * @property {number} tick
 * @property {number} nth Its place among the lines of its tick.
 * @property {string} kind
 * @property {string} text
 * @property {number} cut How many more characters it had.
 */

/**
 * A page is the lines just before a place among them, or those from that place on.
 * @typedef {{tick: number, nth: number, isStart: boolean}} Bookmark
 */

export class Logbook {
  #session;
  #seat;
  #hasMessages;
  /**
   * All the lines of the ticks after `#after` and up to `#upTo`.
   * @type {Line[]}
   */
  #lines = [];
  #after = 0;
  #upTo = 0;
  #stretch = STRETCHES[0];
  /**
   * The stretch before those, while it is being read.
   * @type {{after: number, reached: number, lines: Line[]} | null}
   */
  #earlier = null;

  /**
   * @param {import("../../registry.js").Session} session
   * @param {number} seat
   * @param {boolean} hasMessages Whether to keep the broadcasts that it heard.
   */
  constructor(session, seat, hasMessages) {
    this.#session = session;
    this.#seat = seat;
    this.#hasMessages = hasMessages;
  }

  /**
   * Works for a moment, and gives the page if that was enough.
   * @param {Bookmark} bookmark It must be within `span`.
   * @param {number[]} span The first and the last tick whose lines are wanted.
   */
  page(bookmark, [first, last]) {
    const { tick, isStart } = bookmark;
    if (tick <= this.#after || tick > this.#upTo + GAP) {
      this.#after = this.#upTo = tick - 1;
      [this.#lines, this.#earlier, this.#stretch] = [[], null, STRETCHES[0]];
    }
    if (!slice((steps) => this.#read(bookmark, first, last, steps))) return null;

    const [at, end] = [this.#place(bookmark), countUpTo(this.#lines, last)];
    const [from, to] = isStart ? [at, Math.min(at + PAGE, end)] : [Math.max(at - PAGE, 0), at];
    const page = {
      lines: this.#lines.slice(from, to),
      hasEarlier: from > 0 || this.#after >= first,
      hasLater: to < end || this.#upTo < last,
    };
    this.#keep(this.#lines[from - KEPT]?.tick, this.#lines[to + KEPT]?.tick);
    return page;
  }

  /**
   * Returns true when the page is whole.
   * @param {Bookmark} bookmark
   * @param {number} first
   * @param {number} last
   * @param {number} steps
   */
  #read(bookmark, first, last, steps) {
    const at = this.#place(bookmark);
    const wantsMore = bookmark.isStart && this.#lines.length - at <= PAGE;
    const upTo = wantsMore ? last : bookmark.tick;
    if (this.#upTo < upTo) {
      this.#upTo = this.#recount(this.#upTo, upTo, steps, this.#lines);
      return false;
    }
    if (bookmark.isStart || at > PAGE || this.#after < first) return true;

    const after = Math.max(this.#after - this.#stretch, first - 1);
    const earlier = (this.#earlier ??= { after, reached: after, lines: [] });
    earlier.reached = this.#recount(earlier.reached, this.#after, steps, earlier.lines);
    if (earlier.reached === this.#after) {
      [this.#lines, this.#after] = [earlier.lines.concat(this.#lines), earlier.after];
      [this.#earlier, this.#stretch] = [null, Math.min(2 * this.#stretch, STRETCHES[1])];
    }
    return false;
  }

  /**
   * Adds to `lines`, and gives the tick that they are complete to.
   * @param {number} after
   * @param {number} upTo
   * @param {number} steps
   * @param {Line[]} lines
   */
  #recount(after, upTo, steps, lines) {
    /** @type {[number, [number, import("../../reel.js").Line][]]} */
    const [reached, told] = JSON.parse(this.#session.recount(this.#seat, after, upTo, steps));
    let nth = 0;
    told.forEach(([tick, { kind, spans }], place) => {
      nth = told[place - 1]?.[0] === tick ? nth + 1 : 0;
      if (kind === "message" && !this.#hasMessages) return;
      const { text } = spans[0];
      lines.push({
        tick,
        nth,
        kind,
        text: text.slice(0, LONGEST),
        cut: Math.max(text.length - LONGEST, 0),
      });
    });
    return reached;
  }

  /**
   * How many of the lines are before a bookmark.
   * @param {Bookmark} bookmark
   */
  #place({ tick, nth }) {
    const lines = this.#lines;
    let at = countUpTo(lines, tick - 1);
    while (lines[at]?.tick === tick && lines[at].nth < nth) at++;
    return at;
  }

  /** Forgets the lines before one tick, and after another. */
  #keep(first = this.#after + 1, last = this.#upTo) {
    if (first > this.#after + 1) this.#earlier = null;
    const lines = this.#lines;
    this.#lines = lines.slice(countUpTo(lines, first - 1), countUpTo(lines, last));
    [this.#after, this.#upTo] = [first - 1, last];
  }
}
