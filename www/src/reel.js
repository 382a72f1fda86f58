// An open replay: the engine's session, with its JSON read and its commentary gathered.

import { clamp } from "./numbers.js";
import { beatOf, parentIn } from "./parent.js";
import { breathe, painted, slice } from "./slices.js";

/** @typedef {{name: string, tone: string, seat: number | null}} Viewpoint */

/**
 * @typedef {object} Info
 * @property {string} game
 * @property {string} seed
 * @property {number} ticks
 * @property {number} rate Ticks a second.
 * @property {string | null} reason Why the match ended; null if the file is cut off.
 * @property {boolean} [isGrowing] Whether it is live. Then `ticks` grows, and `reason` is yet to come.
 * @property {[number, number, number, number]} bounds The board's x, y, width and height.
 * @property {{name: string, light: number, dark: number}[]} palette Colours are 0xRRGGBBAA.
 * @property {{name: string, title: string, usual: boolean}[]} overlays
 * @property {Viewpoint[]} viewpoints
 */

/**
 * @typedef {object} Status
 * @property {"checking" | "growing" | "verified" | "cut-off" | "diverged"} state
 * @property {number} tick How far it matches, or the first tick that does not.
 * @property {string | null} flaw What is wrong, reading on from the name of the file.
 */

/**
 * Each `unaware` has a bit for every viewpoint that does not know the line, or that reads `instead`.
 * @typedef {{text: string, tone?: string | null, unaware?: number, instead?: string}} Span
 * @typedef {{kind: string, spans: Span[], unaware?: number}} Line
 */
/** @typedef {Line & {tick: number}} Entry */
/** @typedef {Record<string, unknown> & {tick: number}} Note Its other fields may hold anything. */

/** Showing progress slows the check, so the wait between two showings grows to the longer. */
const PROGRESS_MS = [120, 1000];

export class Reel {
  /** @type {Info} */
  info;
  /**
   * The commentary, in order, wherever the check or play has been.
   * @type {Entry[]}
   */
  story = [];
  /** @type {Note[]} */
  notes = [];
  /** @type {{of?: Entry[], viewpoint?: Viewpoint, story: Entry[]}} */
  #retold = { story: [] };
  #standings = { json: "", value: null };
  /** How many bytes of notes the session has given, and those of them that are not read yet. */
  #noted = 0;
  /** @type {Uint8Array} */
  #unread = new Uint8Array();
  /** The lines of the story that come from notes. */
  #annotations = new Set();
  #closed = false;
  #target = 0;
  /** @type {Promise<void> | null} */
  #seeking = null;

  /**
   * @param {import("./registry.js").Game} game
   * @param {import("./registry.js").Session} session Draws the reel's tick.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  constructor(game, session, bytes) {
    this.game = game;
    this.session = session;
    this.bytes = bytes;
    this.info = JSON.parse(session.info());
    this.parent = parentIn(session.header(), this.info);
    if (this.parent) this.story = [beatOf(this.parent)];
    this.#gather();
  }

  get tick() {
    return this.session.tick();
  }

  /** The tick that it is at, or on its way to. */
  get target() {
    return this.#target;
  }

  get isSeeking() {
    return this.#seeking !== null;
  }

  get hash() {
    return this.session.hash();
  }

  /** @returns {Status} */
  status() {
    const status = JSON.parse(this.session.status());
    if (status.state === "cut-off" && this.info.isGrowing) status.state = "growing";
    return status;
  }

  /**
   * It gives the very same object for as long as nothing in it changes.
   * @returns {unknown}
   */
  standings() {
    const json = this.session.standings();
    if (json !== this.#standings.json) this.#standings = { json, value: JSON.parse(json) };
    return this.#standings.value;
  }

  /** @returns {Line} */
  headline() {
    return JSON.parse(this.session.headline());
  }

  /**
   * @param {Viewpoint} viewpoint
   * @returns {Line[]}
   */
  briefing(viewpoint) {
    return JSON.parse(this.session.briefing(this.info.viewpoints.indexOf(viewpoint)));
  }

  /**
   * The commentary as a viewpoint knows it. It gives the very same entries until either changes,
   * so that the feed keeps the elements that it has made for them.
   * @param {Viewpoint | undefined} viewpoint
   */
  storyFor(viewpoint) {
    if (!viewpoint) return this.story;
    if (this.#retold.of !== this.story || this.#retold.viewpoint !== viewpoint) {
      const story = retell(this.story, this.info.viewpoints.indexOf(viewpoint));
      this.#retold = { of: this.story, viewpoint, story };
    }
    return this.#retold.story;
  }

  /**
   * Reads the notes, and then checks the replay as far as it goes.
   * @param {() => unknown} whenWanted Awaited before each slice, so that the work can be held up.
   * @param {() => void} onProgress
   */
  async verify(whenWanted, onProgress) {
    // The first frame comes first.
    await painted();
    if (this.#closed) return;
    let [done, shownAt, wait] = [false, performance.now(), PROGRESS_MS[0]];
    while (!done) {
      await whenWanted();
      await breathe();
      // Somebody is waiting for a seek, so it has all the time that there is.
      await this.#seeking;
      if (this.#closed) return;
      done = slice((steps) => this.#readNotes(steps) && this.session.verify(steps));
      if (done || performance.now() > shownAt + wait) {
        this.#gather();
        onProgress();
        [shownAt, wait] = [performance.now(), Math.min(1.1 * wait, PROGRESS_MS[1])];
      }
    }
  }

  /**
   * Goes to a tick: at once if that is quick, and otherwise by the time the promise is kept.
   * A later seek takes over from one that is under way.
   * @param {number} tick
   * @returns {Promise<void> | null}
   */
  seek(tick) {
    this.#target = clamp(Math.trunc(tick) || 0, 0, this.info.ticks);
    if (!this.#seeking && !this.#seekSlice()) this.#seeking = this.#seekOn();
    return this.#seeking;
  }

  close() {
    this.#closed = true;
    this.session.free();
  }

  #gather() {
    /** @type {[number, Line][]} */
    const lines = JSON.parse(this.session.news());
    const entries = lines.map(([tick, line]) => ({ ...line, tick }));
    if (entries.length > 0) this.#tell(this.story, entries);
  }

  /**
   * @param {Entry[]} told
   * @param {Entry[]} entries
   */
  #tell(told, entries) {
    this.story = told.concat(entries).sort((a, b) => a.tick - b.tick);
  }

  /**
   * Reads so many more notes, and returns true when all are read.
   * @param {number} count
   */
  #readNotes(count) {
    if (this.#unread.length === 0) {
      this.#unread = this.session.notes(this.#noted);
      this.#noted += this.#unread.length;
      if (this.#unread.length === 0) return true;
    }
    const decoder = new TextDecoder();
    for (; count > 0 && this.#unread.length > 0; count--) {
      const end = this.#unread.indexOf(10) + 1 || this.#unread.length;
      const note = parseNote(decoder.decode(this.#unread.subarray(0, end)));
      // In a file that is cut off, notes may have outlived the ticks that they are about.
      if (note && (note.tick < this.info.ticks || this.info.isGrowing)) this.notes.push(note);
      this.#unread = this.#unread.subarray(end);
    }
    if (this.#unread.length > 0) return false;
    this.notes.sort((a, b) => a.tick - b.tick);
    const told = this.story.filter((entry) => !this.#annotations.has(entry));
    this.#annotations = new Set(this.game.annotate(this));
    this.#tell(told, [...this.#annotations]);
    return true;
  }

  #seekSlice() {
    const isThere = slice((steps) => this.session.seek(this.#target, steps));
    if (isThere) this.#gather();
    return isThere;
  }

  async #seekOn() {
    do await breathe();
    while (!this.#closed && !this.#seekSlice());
    this.#seeking = null;
  }
}

/**
 * @param {Entry[]} story
 * @param {number} place A viewpoint's, in the list of them.
 */
function retell(story, place) {
  /** @param {Line | Span} part */
  const knows = ({ unaware = 0 }) => place >= 32 || !((unaware >>> place) & 1);
  /** @param {Span} span */
  const retold = (span) => (knows(span) ? span : { ...span, text: span.instead ?? "" });
  return story.filter(knows).map((entry) => ({ ...entry, spans: entry.spans.map(retold) }));
}

/**
 * No hash covers notes, so one that makes no sense is passed over and the match still plays.
 * @param {string} text
 * @returns {Note | null}
 */
function parseNote(text) {
  try {
    const note = JSON.parse(text);
    return Number.isInteger(note.tick) && note.tick >= 0 ? note : null;
  } catch {
    return null;
  }
}
