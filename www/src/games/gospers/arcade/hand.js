// The power in one person's hand, and the way from their presses and strokes to the engine.

/** @typedef {import("../answers.js").Power} Power */

const PAINTS = ["ground", "light"];
/** A stroke that has been refused in so many ticks running is plainly in the wrong place, and ends. */
const MOST_REFUSALS = 3;

export class Hand {
  seat;
  /** The place of the power that is held. */
  held = 0;
  #play;
  #catalogue;
  /** What will be left once the casts that wait for the next tick are paid for. */
  #mana = 0;
  #tick = -1;
  #aim = "";
  /**
   * `at` is where it has come to, and `dabs` where it has been used.
   * @type {{at: number[], dabs: number[][], refusals: number, isWaiting: boolean, isBroke: boolean} | null}
   */
  #stroke = null;

  /**
   * @param {import("../../../arcade/match.js").Play} play
   * @param {number} seat
   * @param {import("../answers.js").Catalogue} catalogue
   */
  constructor(play, seat, catalogue) {
    this.#play = play;
    this.seat = seat;
    this.#catalogue = catalogue;
  }

  /** A mission may give none. @returns {Power | undefined} */
  get power() {
    return this.#catalogue.powers[this.held];
  }

  get paints() {
    return PAINTS.includes(this.power?.act.does ?? "");
  }

  /** @param {number} place */
  take(place) {
    if (this.#catalogue.powers[place]) [this.held, this.#stroke] = [place, null];
  }

  /** @param {number} by Places along the belt, which goes round. */
  turn(by) {
    const { length } = this.#catalogue.powers;
    this.take((this.held + by + length) % length);
  }

  /** @param {number[] | null} tile Where the engine should draw the power's outline. */
  aim(tile) {
    const text = JSON.stringify({ aim: tile && this.#castAt(tile) });
    if (text !== this.#aim) this.#play.tell(this.seat, (this.#aim = text));
  }

  /**
   * It is sent whatever the mana, so that the engine can say why not.
   * @param {number[]} tile
   */
  press(tile) {
    const stroke = { at: tile, dabs: [], refusals: 0, isWaiting: false, isBroke: false };
    this.#stroke = this.paints ? stroke : null;
    this.#cast(tile);
  }

  /**
   * Goes by the tiles' sides, since a wall must have no corner that can be slipped through.
   * @param {number[]} to
   */
  drag(to) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const whole = to.map((along, axis) => Math.abs(along - stroke.at[axis]));
    while (stroke.at.join() !== to.join()) {
      const left = to.map((along, axis) => along - stroke.at[axis]);
      const [across, down] = left.map((rest, axis) => (Math.abs(rest) - 0.5) / whole[axis]);
      const axis = Number(down > across);
      stroke.at = stroke.at.with(axis, stroke.at[axis] + Math.sign(left[axis]));
      const isShort = this.#mana < (this.power?.cost ?? 0);
      // Once is enough to be told that the mana has run out.
      if (!(isShort && stroke.isBroke) && this.#isFresh(stroke.at, stroke.dabs)) {
        this.#cast(stroke.at);
      }
    }
  }

  /**
   * @param {number} tick
   * @param {number} mana
   * @param {boolean} wasRefused Whether the last power was.
   */
  follow(tick, mana, wasRefused) {
    if (tick === this.#tick) return;
    [this.#tick, this.#mana] = [tick, mana];
    const stroke = this.#stroke;
    if (!stroke?.isWaiting) return;
    [stroke.refusals, stroke.isWaiting] = [wasRefused ? stroke.refusals + 1 : 0, false];
    if (stroke.refusals === MOST_REFUSALS) this.#stroke = null;
  }

  /**
   * Whether a dab there would be worth its cost. A wide one must first leave the earlier ones.
   * @param {number[]} tile
   * @param {number[][]} dabs
   */
  #isFresh([x, y], dabs) {
    const { radius, does, ground, over } = /** @type {Power} */ (this.power).act;
    if (dabs.some((dab) => Math.hypot(dab[0] - x, dab[1] - y) <= radius)) return false;
    if (radius > 0 || does !== "ground") return true;
    /** @type {import("../answers.js").Tile | null} */
    const now = JSON.parse(this.#play.ask(`tile ${x} ${y}`));
    if (!now || now.ground === ground) return false;
    return over.length > 0 ? over.includes(now.ground) : now.open;
  }

  /** @param {number[]} tile */
  #cast(tile) {
    if (!this.power) return;
    this.#play.tell(this.seat, JSON.stringify({ cast: this.#castAt(tile) }));
    const isShort = this.#mana < this.power.cost;
    if (!isShort) this.#mana -= this.power.cost;
    if (!this.#stroke) return;
    this.#stroke.dabs.push(tile);
    this.#stroke.isWaiting = true;
    this.#stroke.isBroke ||= isShort;
  }

  /** @param {number[]} tile */
  #castAt([x, y]) {
    return { power: this.held, x, y };
  }
}
