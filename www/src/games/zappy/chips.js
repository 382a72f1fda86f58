// A list of players as buttons, each with its id and its level. It is one stop for Tab.

import { rove, setItems } from "../../chrome/roving.js";
import { make } from "../../dom.js";

const STATES = {
  well: "",
  hungry: ", hungry",
  ritual: ", in a ritual",
  starved: ", starved",
  left: ", disconnected",
};

/**
 * @param {HTMLElement} list
 * @param {import("./answers.js").Kit} kit
 * @returns {(entries: import("./answers.js").Entry[]) => void}
 */
export function chips(list, { catalogue, selection }) {
  /** @type {Map<number, HTMLElement>} */
  let buttons = new Map();
  rove(list, ["ArrowLeft", "ArrowRight"]);

  /** @param {import("./answers.js").Entry} entry */
  function chip({ seat, team, level, state }) {
    const button = buttons.get(seat) ?? make("button", "token", `#${seat}`);
    const label = `#${seat}, level ${level}${STATES[state]}`;
    if (button.ariaLabel !== label) {
      button.ariaLabel = button.title = label;
      Object.assign(button.dataset, { seat, level, state, tone: catalogue.teams[team].tone });
      button.onclick = () => selection.set({ seat });
    }
    return button;
  }

  return (entries) => {
    buttons = new Map(entries.map((entry) => [entry.seat, chip(entry)]));
    setItems(list, [...buttons.values()], list.closest(".frame") ?? list);
  };
}
