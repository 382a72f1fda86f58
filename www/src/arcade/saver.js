// Keeps one match in the store as it is played.

/** @typedef {import("./store.js").Entry} Entry */
/** @typedef {Pick<Entry, "answers" | "title" | "rank"> & {id?: string}} Billing */

/** The most that a closed tab loses. */
const EVERY_SECONDS = 2;
/** In real seconds: the least between saves at any speed, the most, and the wait after a failure. */
const [SOONEST, LATEST, RETRY] = [1.5, 4, 30];
/** A match's last save has no second chance, so it is written whole if it is under this size. */
const SMALL_BYTES = 8 << 20;

export class Saver {
  billing;
  #store;
  #match;
  #campaign;
  /** What the campaign was last given. */
  #gains = "";
  /** A resumed game moves to a new id, so that two tabs never write parts of the same one. */
  #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #replaces;
  #firstTick;
  #savedTick;
  /** For how many real seconds there have been ticks to save. */
  #waited = 0;
  /** How many of the replay's first bytes have been sent to the store, never to change. */
  #stored = 0;
  #writes = 0;
  /** Seconds of the game since the last save that took the person no time, at high speed. */
  #gained = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./match.js").Match} match
   * @param {Billing} billing With an id if it is stored already.
   * @param {import("./campaign.js").Campaign} campaign
   */
  constructor(store, match, billing, campaign) {
    this.#campaign = campaign;
    this.#store = store;
    this.#match = match;
    this.billing = billing;
    this.#replaces = billing.id;
    this.#firstTick = this.#savedTick = match.tick;
  }

  /**
   * @param {number} seconds Of real time, since this was last called.
   * @param {number} gained How many more of the game's were played in them.
   */
  saveIfDue(seconds, gained) {
    const { tick, info } = this.#match;
    this.#gained += gained;
    if (tick === this.#savedTick) return;
    this.#waited += seconds;
    const isMuch = tick - this.#savedTick >= EVERY_SECONDS * info.rate;
    if (this.#waited >= (isMuch ? SOONEST : LATEST)) this.save("playing");
  }

  /**
   * Gives whether it set a best score. All that it needs of the match is taken at once.
   * @param {Entry["state"]} state
   */
  async save(state) {
    const { tick, info, play, parent } = this.#match;
    const isPlayed = tick > this.#firstTick;
    if (!isPlayed && (!this.billing.id || state === "playing")) return false;
    const gains = play.gains();
    if (gains && gains !== this.#gains) this.#campaign.add(gains, this.#gains);
    this.#gains = gains ?? "";
    const [{ score, summary, counts }, { answers, title, rank }] = [
      this.#match.result(),
      this.billing,
    ];
    const facts = { game: info.game, seed: info.seed, answers, title, rank, parent };
    const progress = { state, seconds: tick / info.rate, score, summary, played: Date.now() };

    /** @type {[string, number][]} */
    const usage = [["seconds", (tick - this.#savedTick) / info.rate - this.#gained]];
    if (this.#writes === 0 && !this.billing.id) usage.push([parent ? "take-overs" : "games", 1]);
    if (state === "finished") usage.push(["finished", Number(play.is_over())], ...counts);
    [this.#savedTick, this.#waited, this.#gained] = [tick, 0, 0];

    // Only the end of a replay changes. The store refuses one whose start it does not have.
    const settled = play.settled_bytes();
    const from = state !== "playing" && settled < SMALL_BYTES ? 0 : this.#stored;
    const bytes = this.#match.replay(from);
    this.#stored = settled;
    this.#writes++;
    const { isStored, isBest } = await this.#store.save({
      entry: { id: this.#id, ...facts, ...progress },
      // With nothing newly settled, the second takes the place of the first.
      parts: [
        [from, bytes.slice(0, settled - from)],
        [settled, bytes.slice(settled - from)],
      ],
      counts: usage,
      isComplete: play.is_over(),
      replaces: this.#replaces,
    });
    if (isStored) this.#replaces = undefined;
    else [this.#stored, this.#waited] = [0, from > 0 ? 0 : -RETRY];
    return isBest;
  }
}
