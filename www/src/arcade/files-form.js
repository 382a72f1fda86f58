// The dialog that saves, keeps, opens and shares a game's own files, such as maps.

import { copyField, find, make, saveFile, setText, watchPicker } from "../dom.js";
import { when } from "../figures.js";
import { confirmFirst } from "./confirm.js";

/** @typedef {import("./plan.js").GameFile} GameFile */

/**
 * @typedef {object} Desk
 * @property {(file: GameFile) => void} open If this throws, nothing has changed.
 * @property {{stem: string, link: string, write: (kind: string) => string}} [saving] Given if there
 *   is a match to save. The link is empty if no address leads to it.
 */

export class FilesForm {
  #dialog;
  #house;
  /** @type {HTMLInputElement} */
  #name;
  /** @type {Desk | null} */
  #filledFor = null;
  /** The file that the person has been asked about replacing. */
  #doubted = "";

  /**
   * @param {HTMLElement} dialog
   * @param {import("./house.js").House} house
   */
  constructor(dialog, house) {
    this.#dialog = dialog;
    this.#house = house;
    this.#name = find(dialog, ".naming input");
    /** @type {HTMLInputElement} */
    const picker = find(dialog, "[type=file]");
    find(dialog, ".opening button").onclick = () => picker.click();
    watchPicker(picker, (file) => this.#open(() => this.#read(file)));
    find(dialog, ".linking button").onclick = () => this.#copyLink();

    // The browser would leave the page to show a dropped file.
    const isFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    house.frame.ondragover = (event) => void (isFile(event) && event.preventDefault());
    house.frame.ondrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file || !house.playable?.files) return;
      event.preventDefault();
      event.stopPropagation();
      if (house.desk) this.#open(() => this.#read(file));
      else house.toast("Go to the menu to open a file.");
    };
  }

  fill() {
    const [dialog, { playable, desk }] = [this.#dialog, this.#house];
    const { title = "", kinds = [], alsoOpens = [] } = playable?.files ?? {};
    setText(find(dialog, "h2"), (dialog.ariaLabel = title));
    const extensions = [...kinds.map(({ name }) => name), ...alsoOpens];
    find(dialog, "[type=file]").setAttribute("accept", extensions.map((one) => `.${one}`).join());
    find(dialog, ".saving").hidden = !desk?.saving;
    find(dialog, ".linking").hidden = !desk?.saving?.link;
    Object.assign(find(dialog, ".linking input"), { value: desk?.saving?.link ?? "" });
    if (desk !== this.#filledFor) this.#name.value = desk?.saving?.stem ?? "";
    [this.#filledFor, this.#doubted] = [desk, ""];
    const rows = kinds.map(({ name, hint }) =>
      row(`.${name}`, hint, {
        Keep: () => this.#keep(this.#write(name)),
        Download: () => this.#download(this.#write(name)),
      }),
    );
    find(dialog, ".kinds").replaceChildren(...rows);
    this.#say("");
    this.#showShelf();
  }

  async #showShelf() {
    const { store, game } = this.#house;
    const rows = (await store.shelf(game)).map((shelved) => {
      const { name, size, kept } = shelved;
      const read = async () => {
        const text = await store.textOf(shelved);
        if (text === undefined) throw new Error(`${name} is no longer on the shelf.`);
        return { name, text };
      };
      const item = row(name, `${Math.ceil(size / 1000)} KB · ${when(kept)}`, {
        Open: () => this.#open(read),
        Download: () => read().then(this.#download, ({ message }) => this.#say(message)),
      });
      const forget = item.appendChild(make("button", "forget", "✕"));
      forget.ariaLabel = `Delete ${name}`;
      confirmFirst(forget, "Delete?", async () => {
        await store.unshelve(shelved);
        this.#dialog.focus();
        this.#showShelf();
      });
      return item;
    });
    find(this.#dialog, ".shelf").replaceChildren(...rows);
  }

  /**
   * @param {string} kind
   * @returns {GameFile}
   */
  #write(kind) {
    const { stem = "", write } = this.#house.desk?.saving ?? {};
    const name = `${this.#name.value.trim() || stem}.${kind}`.replace(
      `.${kind}.${kind}`,
      `.${kind}`,
    );
    return { name, text: write?.(kind) ?? "" };
  }

  /** @param {GameFile} file */
  #download({ name, text }) {
    saveFile(name, text);
  }

  /** @param {GameFile} file */
  async #keep(file) {
    const { store, game } = this.#house;
    const isThere = (await store.shelf(game)).some(({ name }) => name === file.name);
    if (isThere && this.#doubted !== file.name) {
      this.#doubted = file.name;
      return this.#say(`${file.name} is on the shelf already. Press Keep again to replace it.`);
    }
    this.#doubted = "";
    const isStored = await store.shelve(game, file);
    this.#say(
      isStored ? `Kept ${file.name}.` : `${file.name} could not be kept. Download it instead.`,
    );
    this.#showShelf();
  }

  /** @param {File} file */
  async #read(file) {
    const [{ name, size }, most] = [file, this.#house.playable?.files?.mostBytes ?? 0];
    if (size <= most) return { name, text: await file.text() };
    const [has, limit] = [size, most].map((bytes) => Math.ceil(bytes / 2 ** 20));
    throw new Error(`${name} cannot be played: it is ${has} MiB, and the limit is ${limit} MiB.`);
  }

  /** @param {() => Promise<GameFile>} read */
  async #open(read) {
    const house = this.#house;
    try {
      const file = await read();
      house.desk?.open(file);
      house.toast("");
      if (house.dialogs.current === this.#dialog) house.dialogs.close();
    } catch (error) {
      if (house.dialogs.current === this.#dialog) this.#say(Object(error).message);
      else house.toast(Object(error).message);
    }
  }

  async #copyLink() {
    this.#say(
      (await copyField(find(this.#dialog, ".linking input")))
        ? "Copied. The link begins this game anew, with none of your changes."
        : "The link is selected, ready to be copied by hand.",
    );
  }

  /** @param {string} remark */
  #say(remark) {
    setText(find(this.#dialog, ".remark"), remark);
  }
}

/**
 * @param {string} title
 * @param {string} facts
 * @param {Record<string, () => void>} actions By their labels.
 */
function row(title, facts, actions) {
  const buttons = Object.entries(actions).map(([label, onclick]) =>
    Object.assign(make("button", "labelled", label), { onclick, ariaLabel: `${label} ${title}` }),
  );
  return make("li", "", make("p", "", make("b", "", title), make("small", "", facts)), ...buttons);
}
