// The menu's levels, each with a small picture, and marked as done or as locked.

import { glyph, make, watchSize } from "../dom.js";
import { breathe } from "../slices.js";
import { paintStart } from "./thumbnail.js";

const TICK = "M9 20 1.5 12.5 4.5 9.5 9 14l10.5-10.5 3 3z";
const LOCK = "M4 10h2V7a6 6 0 0 1 12 0v3h2v12H4zm5 0h6V7a3 3 0 0 0-6 0z";

/**
 * @param {import("./house.js").House} house
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {Pick<import("./match.js").Question, "name" | "title" | "choices">} question
 * @param {string | undefined} answer If it is locked, the first that is still to do is chosen.
 * @param {AbortSignal} signal
 */
export function levelField(house, cabinet, { name, title, choices }, answer, signal) {
  const { stages } = cabinet.campaign;
  const open = stages.filter(({ is_open }) => is_open);
  const chosen =
    open.find(({ value }) => value === answer) ?? open.find(({ is_done }) => !is_done) ?? open[0];
  const grid = make("div", "grid");
  const canvases = stages.map((stage, place) => {
    const { value, chapter, is_done: isDone, is_open: isOpen } = stage;
    if (chapter !== stages[place - 1]?.chapter) grid.append(heading(chapter, stages));
    const radio = { type: "radio", name, value, checked: stage === chosen, disabled: !isOpen };
    const canvas = make("canvas", "");
    const label = make("label", "", Object.assign(make("input", ""), radio), canvas);
    label.append(make("span", "", choices.find((one) => one.value === value)?.title ?? value));
    if (isDone || !isOpen) {
      const word = make("span", "unseen", isDone ? ", completed" : ", locked");
      label.append(make("i", isDone ? "done" : "locked", glyph(isDone ? TICK : LOCK), word));
    }
    grid.append(label);
    return canvas;
  });

  const paintAll = async () => {
    for (const [place, { value }] of stages.entries()) {
      // One at a time, so that the menu answers at once.
      await breathe();
      if (signal.aborted) return;
      const answers = { ...cabinet.playable.staging, [name]: value };
      paintStart(house, cabinet, canvases[place], answers);
    }
  };
  // Where only one mode has levels, their pictures wait until it is chosen.
  /** @type {Promise<void> | undefined} */
  let painting;
  watchSize(grid, ({ contentRect }) => contentRect.width && (painting ??= paintAll()), signal);
  const field = make("fieldset", "levels", make("legend", "unseen", title), grid);
  field.dataset.question = name;
  field.append(make("p", "hint unseen"));
  return field;
}

/**
 * @param {string} chapter
 * @param {import("./campaign.js").Stage[]} stages
 */
function heading(chapter, stages) {
  const own = stages.filter((stage) => stage.chapter === chapter);
  const earlier = stages[stages.indexOf(own[0]) - 1]?.chapter.toLowerCase();
  const done = own.filter(({ is_done }) => is_done).length;
  const state = own.some(({ is_open }) => is_open)
    ? `${done} of ${own.length} completed`
    : `opens after the ${earlier}`;
  return make("p", "", make("b", "", chapter), " ", make("small", "", state));
}
