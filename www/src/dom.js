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
