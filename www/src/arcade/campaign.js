// A game's levels, and the person's progress through them. Only the engine reads the progress.

/** @typedef {{value: string, chapter: string, is_done: boolean, is_open: boolean}} Stage */

export class Campaign {
  progress = "";
  #game;
  #engine;
  #store;
  /**
   * Gains that the store does not have yet. They count even if it never takes them.
   * @type {string[]}
   */
  #unsaved = [];

  /**
   * @param {string} game
   * @param {import("./game.js").Engine} engine
   * @param {import("./store.js").Store} store
   */
  constructor(game, engine, store) {
    this.#game = game;
    this.#engine = engine;
    this.#store = store;
  }

  /**
   * Empty for a game with no campaign.
   * @returns {Stage[]}
   */
  get stages() {
    return JSON.parse(this.#engine.stages(this.progress));
  }

  /** Stores what is new, and takes in what another tab has added. */
  async refresh() {
    if (this.stages.length === 0) return;
    const sent = [...this.#unsaved];
    const stored = await this.#store.advance(this.#game, (before) => this.#with(before, sent));
    if (stored === undefined) return;
    this.#unsaved = this.#unsaved.filter((gains) => !sent.includes(gains));
    this.progress = this.#with(stored, this.#unsaved);
  }

  /**
   * @param {string} gains
   * @param {string} earlier The same match's, which these include and so take the place of.
   */
  add(gains, earlier) {
    this.#unsaved = [...this.#unsaved.filter((one) => one !== earlier), gains];
    this.progress = this.#with(this.progress, [gains]);
    this.refresh();
  }

  /** As in "3 of 12 levels completed". @param {string} progress */
  tally(progress) {
    /** @type {Stage[]} */
    const stages = JSON.parse(this.#engine.stages(progress));
    return `${stages.filter(({ is_done }) => is_done).length} of ${stages.length} levels completed`;
  }

  /**
   * Gives the progress that a file's text holds, or throws why it holds none.
   * @param {string} text
   */
  check(text) {
    return this.#engine.imported(text);
  }

  /**
   * Gives whether the store has taken it.
   * @param {string} progress
   */
  async replace(progress) {
    [this.progress, this.#unsaved] = [progress, []];
    return (await this.#store.advance(this.#game, () => progress)) !== undefined;
  }

  /**
   * The level to travel on to: the next that is open, unless that is done and another is not.
   * After the last of all there is none.
   * @param {Record<string, string>} answers
   */
  after({ level }) {
    const { stages } = this;
    const place = Math.max(
      stages.findIndex(({ value }) => value === level),
      0,
    );
    const later = stages.slice(place + 1);
    const undone = [...later, ...stages].filter(({ is_done }) => !is_done);
    return [...undone, ...later].find(({ is_open }) => is_open)?.value;
  }

  /** @type {(progress: string, all: string[]) => string} */
  #with(progress, all) {
    return all.reduce((before, gains) => this.#engine.advanced(before, gains), progress);
  }
}
