// The dialog that signs up, in and out, changes a password and deletes an account.

import { find, setText } from "../dom.js";

export class AccountForm {
  #house;
  #account;
  #dialog;
  /** What the person was about to do. */
  #onSignIn = () => {};

  /**
   * @param {import("../arcade/house.js").House} house
   * @param {import("./account.js").Account} account
   */
  constructor(house, account) {
    this.#house = house;
    this.#account = account;
    this.#dialog = find(house.frame, ".dialog.account");
    this.#handle(".sign-in", async ({ name, password }, submitter) => {
      const isNew = submitter?.matches(".sign-up") ?? false;
      try {
        await account.signIn(isNew, name, password);
      } catch (error) {
        if (isNew || Object(error).status !== 403) throw error;
        const hint = "If you are new here, choose “Create account”.";
        throw new Error(`${Object(error).message} ${hint}`, { cause: error });
      }
      house.dialogs.close();
      this.#onSignIn();
      return "";
    });
    this.#handle(".sign-out", () => account.signOut().then(() => "You are signed out."));
    this.#handle(".change", async (fields) => {
      await account.call("PUT account/password", fields);
      return "The password is changed, and your other devices are signed out.";
    });
    this.#handle(".delete", async ({ password }) => {
      await account.delete(password);
      return "The account is deleted, with its colonies and its messages.";
    });
    account.addEventListener("change", () => this.#show());
  }

  open(onSignIn = () => {}) {
    this.#onSignIn = onSignIn;
    this.#show();
    setText(find(this.#dialog, ".remark"), "");
    this.#house.dialogs.open("account");
    if (!this.#account.name) find(this.#dialog, "[name=name]").focus();
  }

  #show() {
    const { name } = this.#account;
    setText(find(this.#dialog, "h2"), name || "Sign in");
    find(this.#dialog, ".sign-in").hidden = name !== "";
    find(this.#dialog, ".signed-in").hidden = name === "";
    // These tell a password manager whose password it is.
    for (const field of this.#dialog.querySelectorAll("input[hidden]"))
      field.setAttribute("value", name);
    for (const fold of this.#dialog.querySelectorAll("details")) fold.open = false;
  }

  /**
   * @param {string} selector
   * @param {(fields: Record<string, string>, submitter: Element | null) => Promise<string>} work
   *   Gives what to say.
   */
  #handle(selector, work) {
    /** @type {HTMLFormElement} */
    const form = find(this.#dialog, selector);
    const remark = find(this.#dialog, ".remark");
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      form.ariaBusy = "true";
      setText(remark, "");
      try {
        setText(remark, await work(fields, event.submitter));
        form.reset();
      } catch (error) {
        setText(remark, Object(error).message);
      }
      form.ariaBusy = null;
    };
  }
}
