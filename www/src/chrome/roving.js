// Makes a list of buttons one stop for Tab, with the arrow keys moving inside it.

/**
 * @param {HTMLElement} list
 * @param {[string, string]} keys The keys for the one before, and the one after.
 */
export function rove(list, keys) {
  list.addEventListener("keydown", (event) => {
    const way = keys.indexOf(event.key);
    if (way < 0 || event.shiftKey) return;
    const buttons = [...list.querySelectorAll("button")];
    const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons[place + 2 * way - 1]?.focus();
    event.preventDefault();
    keepStop(list);
  });
}

/**
 * Gives the stop to the button that has the focus, or else to the first. Call it after a change.
 * @param {HTMLElement} list
 */
export function keepStop(list) {
  const stop = list.querySelector(":focus") ?? list.querySelector("button");
  for (const button of list.querySelectorAll("button")) {
    const index = button === stop ? 0 : -1;
    if (button.tabIndex !== index) button.tabIndex = index;
  }
}

/**
 * Makes a list's children these, leaving alone any that stay, so that they keep the focus. If the
 * focus goes with one that is removed, a keyboard user keeps it in the list, and anyone else's is
 * passed to the frame so that the keys go on working.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 * @param {HTMLElement} frame
 */
export function setItems(list, items, frame) {
  const wanted = new Set(/** @type {Element[]} */ (items));
  const isTyping = list.querySelector(":focus-visible") !== null;
  for (const child of [...list.children].filter((child) => !wanted.has(child))) {
    if (child.matches(":focus-within")) frame.focus({ preventScroll: true });
    child.remove();
  }
  let next = list.firstElementChild;
  for (const item of items) {
    if (item === next) next = item.nextElementSibling;
    else list.insertBefore(item, next);
  }
  if (isTyping && !list.matches(":focus-within"))
    list.querySelector("button")?.focus({ preventScroll: true });
  keepStop(list);
}
