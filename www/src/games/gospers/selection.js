// The one thing that is being studied: a gosper, a tile or a lineage.

export class Selection {
  /** @type {number | null} */
  id = null;
  /** @type {number[] | null} */
  tile = null;
  /** @type {number | null} */
  lineage = null;
  /** Whether the camera should keep to the gosper. */
  following = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Partial<Pick<Selection, "id" | "tile" | "lineage" | "following">>} choice */
  set({ id = null, tile = null, lineage = null, following = false }) {
    Object.assign(this, { id, tile, lineage, following: following && id !== null });
    this.#onChange();
  }

  /** What the scene is to point out. */
  get mark() {
    if (this.id !== null) return `gosper ${this.id}`;
    if (this.tile) return `tile ${this.tile.join(" ")}`;
    return this.lineage === null ? "" : `lineage ${this.lineage}`;
  }
}
