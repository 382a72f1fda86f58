// A named bar with its figure. If it can be changed, the bar is a slider.

import { make, setText } from "../../dom.js";
import { clamp } from "../../numbers.js";

/**
 * @param {HTMLElement} element
 * @param {string} property
 * @param {number} part
 * @param {number} whole
 */
export function setShare(element, property, part, whole) {
  element.style.setProperty(property, `${(100 * clamp(part / whole || 0, 0, 1)).toFixed(1)}%`);
}

/**
 * A spot of a colour, beside the name of what has it.
 * @param {string} color
 */
export function spot(color) {
  const element = make("i", "spot");
  element.style.setProperty("--ink", color);
  return element;
}

/**
 * @param {Element} parent
 * @param {object} about
 * @param {string} about.title
 * @param {string} about.color
 * @param {string} [about.hint]
 * @param {number} [about.steps] The slider's greatest value.
 * @param {(value: number) => void} [about.onSet]
 */
export function gauge(parent, { title, color, hint = "", steps = 100, onSet }) {
  const slider = onSet && Object.assign(make("input", "bar"), { type: "range", max: `${steps}` });
  const [bar, reading] = [slider ?? make("i", "bar"), make("span", "reading")];
  const element = make("div", "gauge", make("span", "", title), bar, reading);
  element.title = hint;
  element.style.setProperty("--ink", color);
  parent.append(element);
  if (slider) {
    slider.ariaLabel = title;
    // A finger may only be starting to scroll, so its change counts once it lifts.
    let isTouched = false;
    slider.onpointerdown = ({ pointerType }) => void (isTouched = pointerType === "touch");
    slider.onpointercancel = () => (isTouched = false);
    slider.onpointerup = () => {
      if (isTouched) onSet(slider.valueAsNumber);
      isTouched = false;
    };
    slider.oninput = () => {
      setShare(bar, "--share", slider.valueAsNumber, steps);
      if (!isTouched) onSet(slider.valueAsNumber);
    };
  }

  /** @param {number} value */
  function show(value, most = steps, text = `${Math.round(value)}`) {
    setText(reading, text);
    // The world must not pull a slider out of the hand that holds it.
    if (slider?.matches(":active")) return;
    setShare(bar, "--share", value, most);
    if (slider) slider.value = `${(steps * value) / most || 0}`;
  }
  return { element, bar, show };
}
