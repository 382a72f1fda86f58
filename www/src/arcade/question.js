// One of the menu's questions, as a row of buttons or as a list.

import { make } from "../dom.js";

/** With more choices than this, a game's own question is a list. */
const MOST_BUTTONS = 4;
/** Whatever there is to play should be seen at a glance. */
const NEVER_LISTS = ["game", "mode"];

/**
 * @param {Omit<import("./match.js").Question, "ranks">} question
 * @param {string | undefined} answer
 */
export function fieldFor({ name, title, choices, usual }, answer) {
  const [chosen] = [answer, usual].flatMap((one) => choices.filter(({ value }) => value === one));
  const field = make("fieldset", "", make("legend", "", title));
  if (choices.length > MOST_BUTTONS && !NEVER_LISTS.includes(name)) {
    const list = Object.assign(make("select", ""), { name, ariaLabel: title });
    list.append(...choices.map((one) => new Option(one.title, one.value, false, one === chosen)));
    field.append(list);
  } else {
    const buttons = choices.map((one) => {
      const radio = { type: "radio", name, value: one.value, checked: one === chosen };
      return make("label", "", Object.assign(make("input", ""), radio), one.title);
    });
    field.append(make("div", "choices", ...buttons));
  }
  field.dataset.question = name;
  field.append(make("p", "hint"));
  return field;
}
