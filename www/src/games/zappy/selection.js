// The one thing that is being inspected: a player or a tile.

/** @typedef {Partial<Pick<Selection, "seat" | "tile" | "isFollowed">>} Choice */

export class Selection {
  /** @type {number | null} */
  seat = null;
  /** @type {number[] | null} */
  tile = null;
  /** Whether the camera should keep to the player. */
  isFollowed = false;
  onChange = () => {};

  /** What the scene is to point out, which is also the question that the engine answers about it. */
  get mark() {
    if (this.tile) return `tile ${this.tile.join(" ")}`;
    return this.seat === null ? "" : `player ${this.seat}`;
  }

  /** @param {Choice} choice */
  set({ seat = null, tile = null, isFollowed = false }) {
    [this.seat, this.tile, this.isFollowed] = [seat, tile, isFollowed];
    this.onChange();
  }

  /**
   * Takes a tap on the board. Further taps there go through the others on the tile, and then the
   * tile itself.
   * @param {{seat: number | null, tile: number[] | null}} found
   * @param {import("./answers.js").Ask} ask
   * @param {boolean} isRepeat
   */
  tap({ seat, tile }, ask, isRepeat) {
    if (seat === null) return this.set({ tile });
    if (!isRepeat || this.seat === null) return this.set({ seat });
    /** @type {number[]} */
    const at = ask(`player ${seat}`).at;
    /** @type {import("./answers.js").Plot} */
    const { players } = ask(`tile ${at.join(" ")}`);
    const seats = players.map((player) => player.seat);
    const first = Math.max(seats.indexOf(seat), 0);
    const round = [...seats.slice(first), ...seats.slice(0, first)];
    const next = round[round.indexOf(this.seat) + 1];
    this.set(next === undefined ? { tile: at } : { seat: next });
  }
}
