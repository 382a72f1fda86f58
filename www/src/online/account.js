// Who is signed in. The token is kept in this browser, and its tabs share it.

import { call, Refusal } from "./api.js";

const KEY = "tickreel.session";

/** @typedef {{name: string, token: string}} Pass */

/** Sends `change` when someone signs in or out. */
export class Account extends EventTarget {
  /** @type {Pass | null} */
  #pass = stored();

  constructor() {
    super();
    addEventListener("storage", ({ key }) => key === KEY && this.#take(stored()));
  }

  /** Empty if nobody is signed in. */
  get name() {
    return this.#pass?.name ?? "";
  }

  get token() {
    return this.#pass?.token;
  }

  /**
   * Calls the server as the account. If its session has ended, the person is signed out here too.
   * @type {(route: string, body?: object) => Promise<any>}
   */
  async call(route, body) {
    const { token } = this;
    try {
      return await call(route, body, token);
    } catch (error) {
      const hasEnded = error instanceof Refusal && error.status === 401;
      if (hasEnded && token === this.token) this.#keep(null);
      throw error;
    }
  }

  /** @type {(isNew: boolean, name: string, password: string) => Promise<void>} */
  async signIn(isNew, name, password) {
    this.#keep(await call(isNew ? "POST accounts" : "POST sessions", { name, password }));
  }

  async signOut() {
    await this.call("DELETE sessions");
    this.#keep(null);
  }

  /** @param {string} password */
  async delete(password) {
    await this.call("DELETE account", { password });
    this.#keep(null);
  }

  /** @param {Pass | null} pass */
  #keep(pass) {
    try {
      if (pass) localStorage.setItem(KEY, JSON.stringify(pass));
      else localStorage.removeItem(KEY);
    } catch {
      // With no storage, it lasts as long as the page.
    }
    this.#take(pass);
  }

  /** @param {Pass | null} pass */
  #take(pass) {
    this.#pass = pass;
    this.dispatchEvent(new Event("change"));
  }
}

/** @returns {Pass | null} */
function stored() {
  try {
    const { name, token } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { name: String(name), token: String(token) };
  } catch {
    return null;
  }
}
