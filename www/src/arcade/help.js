// The help dialog: the game's own guide, and the controls as they are now set.

import { find, make } from "../dom.js";
import { labelOf } from "./input/bindings.js";
import { PAD_LABELS } from "./input/gamepad.js";

/**
 * @param {HTMLElement} dialog
 * @param {import("./house.js").House} house
 * @param {string} mode Empty for every mode.
 */
export function fillHelp(dialog, { playable, bindings, frame }, mode) {
  const controls = mode ? bindings.inMode(mode) : bindings.controls;
  const caps = (/** @type {string[]} */ labels) =>
    make("td", "", ...labels.flatMap((label) => [make("kbd", "", label), " "]));
  const rows = controls.map((control) => {
    const title = control.name === "pause" && frame.matches(".online") ? "Menu" : control.title;
    const head = Object.assign(make("th", "", title), { scope: "row" });
    const buttons = (control.pad ?? []).map((button) => PAD_LABELS[button]);
    return make("tr", "", head, caps(bindings.keysOf(control).map(labelOf)), caps(buttons));
  });
  find(dialog, "tbody").replaceChildren(...rows);
  find(dialog, ".guide").replaceChildren(playable?.guide() ?? "");
  for (const part of dialog.querySelectorAll("[data-modes]")) {
    const modes = part.getAttribute("data-modes")?.split(" ");
    part.toggleAttribute("hidden", mode !== "" && !modes?.includes(mode));
  }
}
