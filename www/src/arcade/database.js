// IndexedDB behind promises, and the schema. docs/arcade.md describes what is stored.

const NAME = "tickreel";
/** Some browsers never answer, and play must not wait for them. */
const PATIENCE_MS = 2000;

/**
 * Each brings the schema up by one version, so their number is the version. Add to the list, and
 * never change a step that has been released.
 * @type {((database: IDBDatabase, upgrade: IDBTransaction) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("games", { keyPath: "id" });
    database.createObjectStore("parts");
    database.createObjectStore("best", { keyPath: "rank" });
    database.createObjectStore("usage", { keyPath: "game" });
    database.createObjectStore("options");
  },
  (database) => {
    database.createObjectStore("shelf", { keyPath: ["game", "name"] });
    database.createObjectStore("texts");
  },
  (database) => void database.createObjectStore("progress"),
];

/** @typedef {Record<"games" | "parts" | "best" | "usage" | "options" | "shelf" | "texts" | "progress", IDBObjectStore>} Stores */

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /**
   * Gives what the work does, once all of it is stored. The work may wait for nothing but requests.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T | Promise<T>} work
   */
  async transact(mode, work) {
    const database = await (this.#opened ??= this.#open());
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names, mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const attempt = async () => {
      try {
        return await work(/** @type {Stores} */ (stores));
      } catch (error) {
        // Half of the work must not be kept. If a request failed, it has been undone already.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      }
    };
    const [result] = await Promise.all([attempt(), done]);
    return result;
  }

  close() {
    this.#opened?.then(
      (database) => database.close(),
      () => {},
    );
    this.#opened = null;
  }

  async #open() {
    const request = indexedDB.open(NAME, MIGRATIONS.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      const upgrade = /** @type {IDBTransaction} */ (request.transaction);
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result, upgrade);
    };
    const opening = answer(request).then((database) => {
      // A newer Arcade in another tab cannot migrate until this one lets go.
      database.onversionchange = database.onclose = () => this.close();
      // If it comes late, it serves from then on.
      this.#opened = opening;
      return database;
    });
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) =>
      setTimeout(reject, PATIENCE_MS, new Error("no answer")),
    );
    return Promise.race([opening, late]);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
