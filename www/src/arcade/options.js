// The person's options. Each is stored by itself, so two tabs do not undo each other's changes.

/** The names are stored, so they must not change. */
const DEFAULTS = {
  name: "Player",
  volume: 60,
  sound: true,
  soundInEmbeds: false,
  firstPerson: false,
  camera: "auto",
  sensitivity: 100,
  assist: true,
  gentle: false,
  theme: "auto",
  /** For each game and control, as in "deathmatch.fire", the keys that replace its own. */
  keys: /** @type {Record<string, string[] | undefined>} */ ({}),
  /** For each game, the menu's last answers. */
  answers: /** @type {Record<string, Record<string, string> | undefined>} */ ({}),
};

/** @typedef {typeof DEFAULTS} Values */

export class Options extends EventTarget {
  #values = { ...DEFAULTS };
  #store;
  #isEmbedded;

  /**
   * @param {import("./store.js").Store} store
   * @param {() => boolean} isEmbedded
   */
  constructor(store, isEmbedded) {
    super();
    this.#store = store;
    this.#isEmbedded = isEmbedded;
  }

  async load() {
    for (const [name, value] of Object.entries(await this.#store.options())) {
      const usual = DEFAULTS[/** @type {keyof Values} */ (name)];
      if (value !== null && typeof value === typeof usual)
        Object.assign(this.#values, { [name]: value });
    }
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   */
  get(name) {
    return this.#values[this.#meant(name)];
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @param {Values[Name]} value
   */
  set(name, value) {
    this.#values[this.#meant(name)] = value;
    this.#store.setOption(this.#meant(name), value);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Whoever likes sound in the Arcade has not asked for it in someone's blog.
   * @template {keyof Values} Name
   * @param {Name} name
   */
  #meant(name) {
    return /** @type {Name} */ (name === "sound" && this.#isEmbedded() ? "soundInEmbeds" : name);
  }
}
