// A game that is loaded and ready to be played.

import { playableNamed } from "../catalogue.js";
import { Campaign } from "./campaign.js";
import { Match } from "./match.js";
import { seedOf } from "./plan.js";

export class Cabinet {
  /** @type {import("./match.js").Question[]} */
  questions;
  name;
  playable;
  campaign;
  #engine;

  /**
   * @param {string} name
   * @param {import("./game.js").Playable} playable
   * @param {import("./game.js").Engine} engine
   * @param {import("./store.js").Store} store
   */
  constructor(name, playable, engine, store) {
    this.name = name;
    this.playable = playable;
    this.#engine = engine;
    this.questions = JSON.parse(engine.menu());
    this.campaign = new Campaign(name, engine, store);
  }

  /**
   * @param {string} name
   * @param {import("./store.js").Store} store
   */
  static async load(name, store) {
    try {
      const playable = await playableNamed(name);
      return new Cabinet(name, playable, await playable.engine(), store);
    } catch (cause) {
      throw new Error(`This game ${Object(cause).message}.`, { cause });
    }
  }

  /**
   * @param {Omit<import("./plan.js").Plan, "game">} plan
   * @param {string} person
   */
  start({ seed, answers, drawn = "", file }, person) {
    const given = JSON.stringify(Object.entries({ ...answers, progress: this.campaign.progress }));
    const number = seedOf(seed || drawn);
    try {
      return new Match(this.playable, new this.#engine.Play(given, number, person, file?.text));
    } catch (cause) {
      if (!file) throw cause;
      throw new Error(`${file.name} cannot be played: ${Object(cause).message}.`, { cause });
    }
  }

  /**
   * One seat's copy of a server's match, for a game that can be played online.
   * @param {Uint8Array} snapshot
   * @param {number} seat
   */
  mirror(snapshot, seat) {
    try {
      const { Remote } = /** @type {import("./game.js").OnlineEngine} */ (this.#engine);
      return new Remote(snapshot, seat);
    } catch (cause) {
      throw new Error(`This match ${Object(cause).message}. Reload the page.`, { cause });
    }
  }

  /**
   * An error of this or the next reads on from the name of the replay.
   * @param {Uint8Array} bytes
   * @param {AbortSignal} signal
   */
  resume(bytes, signal) {
    return Match.approach(this.playable, this.#engine.Approach.resume(bytes), signal);
  }

  /**
   * @param {import("../chrome/take-over.js").TakeOver} moment
   * @param {{person: string, gentle: boolean}} guest
   * @param {AbortSignal} signal
   */
  takeOver({ bytes, tick, seat }, { person, gentle }, signal) {
    for (const [name, value] of Object.entries({ tick, seat })) {
      if (value >>> 0 !== value) throw new Error(`has no ${name} ${value}`);
    }
    const approach = this.#engine.Approach.take_over(bytes, tick, seat, person, gentle);
    return Match.approach(this.playable, approach, signal);
  }
}
