// The field for what a guest is called. It is the Arcade's own option.

import { find } from "../dom.js";

/**
 * @param {HTMLElement} screen
 * @param {import("../arcade/house.js").House} house
 * @param {(name: string) => void} [onChange]
 */
export function askName(screen, { options }, onChange) {
  /** @type {HTMLInputElement} */
  const field = find(screen, ".guest-name input");
  field.value = options.get("name");
  field.onchange = () => {
    options.set("name", field.value.trim());
    onChange?.(field.value);
  };
}
