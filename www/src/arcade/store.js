// Recent games, best scores, statistics, files, progress and options. A failure is reported, never thrown.

import { joined } from "../bytes.js";
import { answer, Database } from "./database.js";

/**
 * @typedef {object} Entry A stored game. Its replay is in parts, under its id.
 * @property {string} id
 * @property {string} game
 * @property {string} seed
 * @property {Record<string, string> | null} answers To the menu; null for a take-over or a file's game.
 * @property {string} title
 * @property {string | null} rank Names the games that it competes with for a best score.
 * @property {{id: string, tick: number, seat: number} | null} parent
 * @property {"playing" | "parked" | "finished"} state Only one that is "playing" resumes unasked.
 * @property {number} seconds
 * @property {number} score
 * @property {string} summary
 * @property {number} played When it was last saved, as from `Date.now`.
 */

/** @typedef {{game: string, counts: Record<string, number>}} Usage */

/**
 * @typedef {object} Save
 * @property {Entry} entry
 * @property {[offset: number, bytes: Uint8Array][]} parts They replace all from the first's offset on.
 * @property {[string, number][]} counts To add to the game's usage.
 * @property {boolean} isComplete Whether it may be a best score.
 * @property {string} [replaces] The id under which it was stored before it was resumed.
 */

/** @typedef {{game: string, name: string, size: number, kept: number}} Shelved A stored file. */

/** Beyond these, the oldest games are dropped, unless they hold a best score. */
const MOST_GAMES = 50;

export class Store {
  #database = new Database();
  #onTrouble;

  /** @param {(message: string) => void} onTrouble Is given an empty message when saving works again. */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** Games are newest first. */
  async history() {
    const found = await this.#try("readonly", async ({ games, best, usage }) => ({
      games: await newestFirst(games),
      best: /** @type {Entry[]} */ (await answer(best.getAll())),
      usage: /** @type {Usage[]} */ (await answer(usage.getAll())),
    }));
    return found ?? { games: [], best: [], usage: [] };
  }

  /** @param {string} id */
  async replay(id) {
    const parts = await this.#try("readonly", ({ parts }) => answer(parts.getAll(partsOf(id))));
    return parts?.length ? joined(parts) : null;
  }

  /**
   * Gives whether it was stored, and whether as a new best score.
   * @param {Save} save
   */
  async save({ entry, parts: pieces, counts, isComplete, replaces }) {
    const outcome = await this.#try("readwrite", async (stores) => {
      const { games, parts, best, usage } = stores;
      /** @type {Usage} */
      const used = (await answer(usage.get(entry.game))) ?? { game: entry.game, counts: {} };
      for (const [name, count] of counts) used.counts[name] = (used.counts[name] ?? 0) + count;
      usage.put(used);

      // The last save may have failed, or another tab may have resumed or deleted the game.
      const [[from]] = pieces;
      if (from > 0 && !(await answer(parts.getKey([entry.id, from])))) return undefined;
      if (replaces) drop(stores, replaces);
      parts.delete(partsOf(entry.id, from));
      for (const [offset, bytes] of pieces) parts.put(bytes, [entry.id, offset]);
      games.put(entry);

      const rank = isComplete ? entry.rank : null;
      /** @type {number | undefined} */
      const toBeat = rank === null ? Infinity : (await answer(best.get(rank)))?.score;
      if (entry.score > (toBeat ?? -Infinity)) best.put(entry);
      if (from === 0) await prune(stores);
      // A first game is the best so far, but a first loss is nothing to announce.
      return { isBest: entry.score > (toBeat ?? 0) };
    });
    if (outcome) this.#onTrouble("");
    return { isStored: outcome !== undefined, isBest: outcome?.isBest ?? false };
  }

  /**
   * Its best score goes with it.
   * @param {Entry} entry
   */
  forget({ id, rank }) {
    return this.#try("readwrite", async (stores) => {
      if (rank && (await answer(stores.best.get(rank)))?.id === id) stores.best.delete(rank);
      drop(stores, id);
    });
  }

  /** All but the options, the shelf and progress. */
  forgetAll() {
    return this.#try("readwrite", ({ games, parts, best, usage }) => {
      for (const store of [games, parts, best, usage]) store.clear();
    });
  }

  /**
   * A game's stored files, newest first.
   * @param {string} game
   */
  async shelf(game) {
    /** @type {Shelved[] | undefined} */
    const all = await this.#try("readonly", ({ shelf }) => answer(shelf.getAll()));
    return (all ?? []).filter((one) => one.game === game).sort((a, b) => b.kept - a.kept);
  }

  /**
   * Gives whether it was stored.
   * @param {string} game
   * @param {import("./plan.js").GameFile} file
   */
  async shelve(game, { name, text }) {
    const isStored = await this.#try("readwrite", ({ shelf, texts }) => {
      shelf.put({ game, name, size: text.length, kept: Date.now() });
      texts.put(text, [game, name]);
      return true;
    });
    return isStored ?? false;
  }

  /**
   * @param {Shelved} file
   * @returns {Promise<string | undefined>}
   */
  textOf({ game, name }) {
    return this.#try("readonly", ({ texts }) => answer(texts.get([game, name])));
  }

  /** @param {Shelved} file */
  unshelve({ game, name }) {
    return this.#try("readwrite", ({ shelf, texts }) => {
      for (const store of [shelf, texts]) store.delete([game, name]);
    });
  }

  /**
   * Changes a game's progress in one step, so that two tabs add to each other's. It gives the
   * result, or undefined if that could not be stored.
   * @param {string} game
   * @param {(before: string) => string} change
   */
  advance(game, change) {
    return this.#try("readwrite", async ({ progress }) => {
      const before = String((await answer(progress.get(game))) ?? "");
      const after = change(before);
      if (after !== before) progress.put(after, game);
      return after;
    });
  }

  /** @returns {Promise<Record<string, unknown>>} */
  async options() {
    const entries = await this.#try("readonly", async ({ options }) => {
      const [names, values] = [await answer(options.getAllKeys()), await answer(options.getAll())];
      return names.map((name, index) => [name, values[index]]);
    });
    return Object.fromEntries(entries ?? []);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  setOption(name, value) {
    return this.#try("readwrite", ({ options }) => void options.put(value, name));
  }

  close() {
    this.#database.close();
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: import("./database.js").Stores) => T | Promise<T>} work
   */
  #try(mode, work) {
    return this.#database.transact(mode, work).catch((error) => {
      const causes = new Map([
        ["QuotaExceededError", "This browser's storage is full"],
        ["VersionError", "Your games were stored by a newer Arcade"],
      ]);
      const cause = causes.get(error?.name) ?? "Storage is refused here";
      this.#onTrouble(
        `${cause}, so games are not being saved. You can still play, and download them.`,
      );
      return undefined;
    });
  }
}

/** @param {string} id */
function partsOf(id, from = 0) {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/** @param {IDBObjectStore} games */
async function newestFirst(games) {
  /** @type {Entry[]} */
  const all = await answer(games.getAll());
  return all.sort((a, b) => b.played - a.played);
}

/**
 * @param {import("./database.js").Stores} stores
 * @param {string} id
 */
function drop({ games, parts }, id) {
  games.delete(id);
  parts.delete(partsOf(id));
}

/** @param {import("./database.js").Stores} stores */
async function prune(stores) {
  /** @type {Entry[]} */
  const best = await answer(stores.best.getAll());
  for (const { id } of (await newestFirst(stores.games)).slice(MOST_GAMES)) {
    if (!best.some((entry) => entry.id === id)) drop(stores, id);
  }
}
