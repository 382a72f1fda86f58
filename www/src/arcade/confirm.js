// A button that asks before it does what cannot be undone.

import { setText } from "../dom.js";

/**
 * A second press, since `confirm` does nothing in a sandbox.
 * @param {HTMLElement} button
 * @param {string} question
 * @param {() => unknown} act
 */
export function confirmFirst(button, question, act) {
  const label = (button.dataset.label ??= button.textContent);
  const ask = (/** @type {boolean} */ isAsking) => {
    button.classList.toggle("asking", isAsking);
    setText(button, isAsking ? question : label);
  };
  ask(false);
  button.onclick = () => (button.matches(".asking") ? act() : ask(true));
  button.onblur = () => ask(false);
}
