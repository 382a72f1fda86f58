// An account's messages, and the dialog that shows them one correspondent at a time.

import { find, make, setText } from "../dom.js";
import { when } from "../figures.js";
import { poll } from "./api.js";

/** @typedef {{id: number, from: string, to: string, text: string, sent: number, is_new: boolean}} Message */

/** The server can only give all of the latest messages, so it is asked seldom unless they are on show. */
const [READING_MS, AWAY_MS] = [3000, 30_000];

export class Mail {
  #house;
  #account;
  #dialog;
  /** @type {HTMLInputElement} */
  #to;
  /** @type {Message[]} */
  #messages = [];

  /**
   * @param {import("../arcade/house.js").House} house
   * @param {import("./account.js").Account} account
   */
  constructor(house, account) {
    this.#house = house;
    this.#account = account;
    this.#dialog = find(house.frame, ".dialog.mail");
    this.#to = find(this.#dialog, "[name=to]");
    this.#to.oninput = () => this.#show();
    find(this.#dialog, "form").onsubmit = (event) => (event.preventDefault(), this.#send());
    // Any button can begin a message, such as one in a realm's leaderboard.
    house.frame.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("[data-message]");
      if (button) this.#open(button.getAttribute("data-message") ?? "");
    });
    account.addEventListener("change", () => {
      [this.#messages, this.#to.value] = [[], ""];
      this.#show();
      this.refresh();
    });
  }

  /**
   * Keeps up with the server, on a screen that has no socket to be told by.
   * @param {AbortSignal} signal
   */
  watch(signal) {
    this.refresh();
    poll(READING_MS, async () => this.#isOpen && this.refresh(), signal);
    poll(AWAY_MS, async () => this.#isOpen || this.refresh(), signal);
  }

  /** Gives the latest that has come since the last time, if any has. */
  async refresh() {
    const [{ token }, last] = [this.#account, this.#messages.at(-1)?.id ?? 0];
    const messages = token && (await this.#account.call("GET messages").catch(() => null));
    if (!messages || token !== this.#account.token) return;
    const isSame = JSON.stringify(messages) === JSON.stringify(this.#messages);
    this.#messages = messages;
    // To show a thread anew is to scroll it to its end, under whoever is reading it.
    if (isSame) this.#showCount();
    else this.#show();
    return this.#messages.findLast(({ id, is_new: isNew }) => isNew && id > last);
  }

  get #isOpen() {
    return this.#house.dialogs.current === this.#dialog;
  }

  /** @param {string} name Empty for whoever wrote last. */
  #open(name) {
    const latest = this.#messages.findLast(({ is_new }) => is_new) ?? this.#messages.at(-1);
    this.#to.value = name || (latest ? this.#otherIn(latest) : "");
    setText(find(this.#dialog, ".remark"), "");
    this.#house.dialogs.open("mail");
    this.#show();
    (this.#to.value ? find(this.#dialog, "[name=text]") : this.#to).focus();
    this.refresh();
  }

  async #send() {
    /** @type {HTMLInputElement} */
    const field = find(this.#dialog, "[name=text]");
    const [text, remark] = [field.value, find(this.#dialog, ".remark")];
    field.value = "";
    try {
      await this.#account.call("POST messages", { to: this.#to.value, text });
      setText(remark, "");
      await this.refresh();
    } catch (error) {
      field.value ||= text;
      setText(remark, Object(error).message);
    }
  }

  /** @param {Message} message */
  #otherIn({ from, to }) {
    return from === this.#account.name ? to : from;
  }

  #show() {
    const isWith = (/** @type {Message} */ one) =>
      this.#otherIn(one).toLowerCase() === this.#to.value.trim().toLowerCase();
    const thread = this.#messages.filter(isWith);
    const unread = thread.findLast(({ is_new }) => is_new);
    if (unread && this.#isOpen) {
      for (const message of thread) message.is_new = false;
      const read = { from: unread.from, up_to: unread.id };
      this.#account.call("POST messages/read", read).catch(() => {});
    }

    const latest = new Map(this.#messages.toReversed().map((one) => [this.#otherIn(one), one]));
    const tabs = [...latest].map(([name, message]) => {
      const count = this.#messages.filter((one) => one.is_new && one.from === name).length;
      const tab = make("button", "labelled", name, make("b", "unread", count ? `${count}` : ""));
      tab.ariaPressed = String(isWith(message));
      tab.dataset.message = name;
      return tab;
    });
    find(this.#dialog, ".people").replaceChildren(...tabs);
    const log = find(this.#dialog, ".thread");
    log.replaceChildren(...thread.map((one) => bubble(one, one.from === this.#account.name)));
    log.scrollTop = log.scrollHeight;
    this.#showCount();
  }

  #showCount() {
    const count = this.#messages.filter(({ is_new }) => is_new).length;
    for (const badge of this.#house.frame.querySelectorAll(".inbox .unread")) {
      setText(badge, count || "");
    }
  }
}

/**
 * @param {Message} message
 * @param {boolean} isOwn
 */
function bubble({ from, text, sent }, isOwn) {
  const byline = make("small", "", `${isOwn ? "You" : from} · ${when(1000 * sent)}`);
  return make("p", isOwn ? "own-words" : "", make("bdi", "", text), byline);
}
