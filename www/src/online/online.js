// <tickreel-online>: the public face of online play. The page's address says what it shows.

import { Cabinet } from "../arcade/cabinet.js";
import { House, showError } from "../arcade/house.js";
import { listenBetweenPlay } from "../arcade/input/between-play.js";
import { learnLayout } from "../arcade/input/bindings.js";
import { find, fromTemplate } from "../dom.js";
import { Account } from "./account.js";
import { AccountForm } from "./account-form.js";
import { showHall } from "./hall.js";
import hallCss from "./hall.css";
import { Mail } from "./mail.js";
import roomCss from "./room.css";
import markup from "./screens.html";
import { showHistory, showHosted } from "./showings.js";
import { Visit } from "./visit.js";

/**
 * What the screens share.
 * @typedef {object} Lodge
 * @property {House} house
 * @property {Account} account
 * @property {AccountForm} accountForm
 * @property {Mail} mail
 * @property {(game: string) => Promise<Cabinet>} cabinet
 * @property {(query: string, remark?: string) => void} go
 */

export class TickreelOnline extends HTMLElement {
  /** @type {Lodge} */
  #lodge;
  /** @type {Visit | null} */
  #visit = null;
  #stay = new AbortController();
  /** @type {Map<string, Promise<Cabinet>>} */
  #cabinets = new Map();

  constructor() {
    super();
    const house = new House(this.attachShadow({ mode: "open" }), () => false, hallCss + roomCss);
    const { frame, dialogs } = house;
    const parts = document.importNode(fromTemplate(markup), true);
    find(frame, ".dialog.pause").remove();
    find(frame, ".veil").append(...parts.querySelectorAll(".dialog"));
    frame.append(parts);
    frame.classList.add("online");
    frame.ariaLabel = "Tickreel Online";

    const account = new Account();
    this.#lodge = {
      house,
      account,
      accountForm: new AccountForm(house, account),
      mail: new Mail(house, account),
      cabinet: (game) => this.#cabinet(game),
      go: (query, remark) => {
        this.#visit?.leave();
        history.pushState(null, "", `online.html${query && `?${query}`}`);
        this.#route(remark);
      },
    };
    dialogs.addEventListener("open", () => this.#visit?.court?.rest());
    dialogs.addEventListener("close", () => this.#visit?.court?.resume());
    listenBetweenPlay(house, () => this.#visit?.court ?? null);
    frame.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("[data-go=leave]")) this.#lodge.go("");
    });
  }

  /** The last tick that this browser played for a seat, and the hash that it computed; or null. */
  get checked() {
    return this.#visit?.checked ?? null;
  }

  async connectedCallback() {
    const { house } = this.#lodge;
    house.watch(new AbortController().signal);
    learnLayout();
    addEventListener("popstate", () => (this.#visit?.leave(), this.#route()));
    await house.options.load();
    house.frame.focus();
    this.#route();
  }

  async #route(remark = "") {
    const [lodge, query] = [this.#lodge, new URLSearchParams(location.search)];
    this.#stay.abort();
    const { signal } = (this.#stay = new AbortController());
    const [room, match, realm] = ["room", "match", "history"].map((key) => query.get(key)?.trim());
    this.#visit = null;
    lodge.house.toast("");
    lodge.house.undress();
    lodge.house.show("wait");
    /** @param {unknown} error */
    const fail = (error) => {
      if (signal.aborted) return;
      this.#stay.abort();
      showError(lodge.house.show("wait").screen, error);
    };
    try {
      if (room) this.#visit = new Visit(lodge, room, !query.has("watch"), fail, signal);
      else if (match) await showHosted(lodge, match, signal);
      else if (realm) await showHistory(lodge, realm, signal);
      else await showHall(lodge, remark, signal);
    } catch (error) {
      fail(error);
    }
  }

  /** @param {string} game */
  #cabinet(game) {
    const cabinet = this.#cabinets.get(game) ?? Cabinet.load(game, this.#lodge.house.store);
    this.#cabinets.set(game, cabinet);
    cabinet.catch(() => this.#cabinets.delete(game));
    return cabinet;
  }
}
