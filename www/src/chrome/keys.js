// The keyboard. Keys reach only the player that has the focus, and those it takes go no further.

/** @type {Record<string, Exclude<keyof import("./actions.js").Actions, "goTo" | "pan">>} */
const ACTIONS = {
  " ": "toggle",
  k: "toggle",
  ",": "back",
  ".": "forward",
  ArrowLeft: "rewind",
  ArrowRight: "skip",
  ArrowDown: "slower",
  ArrowUp: "faster",
  "[": "previousBeat",
  "]": "nextBeat",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  t: "takeOver",
  f: "fullScreen",
  "?": "help",
};

/** @type {Record<string, [number, number]>} */
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./viewer.js").Context} context
 * @param {import("./actions.js").Actions} actions
 */
export function listenForKeys({ frame, signal }, actions) {
  /** @param {KeyboardEvent} event */
  function act({ key, shiftKey }) {
    const action = ACTIONS[key.length === 1 ? key.toLowerCase() : key];
    if (key === "Escape") return actions.escape();
    if (shiftKey && PANS[key]) actions.pan(...PANS[key]);
    else if (/^\d$/.test(key)) actions.goTo(Number(key) / 10);
    else if (key === "Home" || key === "End") actions.goTo(Number(key === "End"));
    else if (action) actions[action]();
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Many layouts need AltGr for brackets, and Windows reports that as Ctrl and Alt.
    const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isChord || event.metaKey || isNative(event)) return;
    if (event.defaultPrevented || act(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  frame.addEventListener("keydown", onKey, { signal });
}

/**
 * Whether the control that has the focus has its own use for the key.
 * @param {KeyboardEvent} event
 */
function isNative({ key, target }) {
  const is = (/** @type {string} */ selector) => /** @type {Element} */ (target).matches(selector);
  if (key === " ") return is("button, select, summary, [type=checkbox]");
  const { scrollHeight, clientHeight } = /** @type {Element} */ (target);
  if (/^Arrow(Up|Down)/.test(key) && is(".scrolls") && scrollHeight > clientHeight) return true;
  return /^(Arrow|Home|End)/.test(key) && is("select, [type=text]");
}
