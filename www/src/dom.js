// Small helpers for the DOM. Only our own templates are ever parsed as markup.

/** @param {string} markup */
export function fromTemplate(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/**
 * An element that the template is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {T}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the template has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * Leaves an unchanged text alone, which spares the layout and screen readers.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children Strings become text.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A table's heading.
 * @param {"row" | "col"} scope
 * @param {(Node | string)[]} content
 */
export function heading(scope, ...content) {
  return Object.assign(make("th", "", ...content), { scope });
}

/**
 * @template {Node} T
 * @param {T} blank
 */
export function copyOf(blank) {
  return /** @type {T} */ (blank.cloneNode(true));
}

/**
 * Gives a list one row for each item. It keeps the rows that it has, and copies more from a blank.
 * @template T
 * @param {Element} list
 * @param {Element} blank
 * @param {T[]} items
 * @param {(row: Element, item: T) => void} fill
 */
export function fillRows(list, blank, items, fill) {
  while (list.children.length > items.length) list.lastElementChild?.remove();
  items.forEach((item, place) =>
    fill(list.children[place] ?? list.appendChild(copyOf(blank)), item),
  );
}

/**
 * Hands the keys back to the game.
 * @param {Element} part Anything in its frame.
 */
export function focusFrame(part) {
  /** @type {HTMLElement | null} */ (part.closest(".frame"))?.focus({ preventScroll: true });
}

/**
 * A line of commentary. Each span is isolated, so right-to-left text cannot reorder its neighbours.
 * @param {import("./reel.js").Line} line
 */
export function lineOf({ spans }) {
  const parts = spans.map(({ text, tone }) => {
    const part = make("bdi", "", text);
    if (tone) part.dataset.tone = tone;
    return part;
  });
  return make("span", "line", ...parts);
}

/** @type {SVGElement | undefined} */
let blankGlyph;

/** @param {string} path On a grid of 24. */
export function glyph(path) {
  blankGlyph ??= find(
    fromTemplate('<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path/></svg>'),
    "svg",
  );
  const icon = /** @type {SVGElement} */ (blankGlyph.cloneNode(true));
  icon.firstElementChild?.setAttribute("d", path);
  return icon;
}

/** Whether the reader has asked for less motion. */
export function calmness() {
  return matchMedia("(prefers-reduced-motion: reduce)");
}

/**
 * @param {Element} element
 * @param {(entry: ResizeObserverEntry) => void} onResize
 * @param {AbortSignal} signal Ends the watch.
 * @param {ResizeObserverOptions} [options]
 */
export function watchSize(element, onResize, signal, options) {
  const observer = new ResizeObserver(([entry]) => onResize(entry));
  observer.observe(element, options);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Each is parsed once for the page. Unlike a style element, it passes any content policy.
 * @param {string} css
 */
export function sheet(css) {
  let parsed = sheets.get(css);
  if (!parsed) {
    sheets.set(css, (parsed = new CSSStyleSheet()));
    parsed.replaceSync(css);
  }
  return parsed;
}

/**
 * Hands a file to the reader.
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content, type = "application/octet-stream") {
  const link = make("a", "");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  // Some browsers start reading it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/**
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} onPick
 */
export function watchPicker(picker, onPick) {
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    // Or picking the same file again, once it is mended, would be no change.
    picker.value = "";
    if (file) onPick(file);
  };
}

/**
 * Whether the field's text reached the clipboard. It is left selected, to be copied by hand if not.
 * @param {HTMLInputElement} field
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Where a pointer is, in an element's own CSS pixels. The page may have scaled it with a transform.
 * @param {HTMLElement} element
 * @param {MouseEvent} event
 */
export function pointIn(element, { clientX, clientY }) {
  const { x, y, width } = element.getBoundingClientRect();
  return [clientX - x, clientY - y].map((along) => (along * element.offsetWidth) / width);
}

/**
 * @param {Element} button
 * @param {boolean} isPressed
 */
export function setPressed(button, isPressed) {
  if (button.ariaPressed !== String(isPressed)) button.ariaPressed = String(isPressed);
}
