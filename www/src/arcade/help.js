// The help dialog: the game's own guide, and the controls as they are now set.

import { find, heading, make } from "../dom.js";
import { labelOf } from "./input/bindings.js";
import { PAD_LABELS } from "./input/gamepad.js";

/** @typedef {{mode: string, unused: string[]}} Topic A mode, less the controls that one match lacks. */

/**
 * @param {import("./match.js").Match} match
 * @param {string} mode
 * @returns {Topic}
 */
export function topicOf(match, mode) {
  return { mode, unused: match.playable.unused?.(match) ?? [] };
}

/**
 * @param {HTMLElement} dialog
 * @param {import("./house.js").House} house
 * @param {Topic | null} topic
 */
export function fillHelp(dialog, { playable, bindings }, topic) {
  const controls = topic
    ? bindings.inMode(topic.mode).filter(({ name }) => !topic.unused.includes(name))
    : bindings.controls;
  const caps = (/** @type {string[]} */ labels) =>
    make("td", "", ...labels.flatMap((label) => [make("kbd", "", label), " "]));
  const rows = controls.map((control) => {
    const head = heading("row", control.title);
    const buttons = (control.pad ?? []).map((button) => PAD_LABELS[button]);
    return make("tr", "", head, caps(bindings.keysOf(control).map(labelOf)), caps(buttons));
  });
  find(dialog, "tbody").replaceChildren(...rows);
  find(dialog, ".guide").replaceChildren(playable?.guide() ?? "");
  if (!topic) return;
  const lacking = topic.unused.map((name) => `[data-control=${name}]`);
  const others = [`[data-modes]:not([data-modes~=${topic.mode}])`, ...lacking];
  for (const part of dialog.querySelectorAll(others.join())) part.remove();
}
