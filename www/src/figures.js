// Counts, shares and dates as the panels and the menus write them.

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/**
 * "12,345".
 * @param {number} value
 */
export function figure(value) {
  return NUMBERS.format(value);
}

/**
 * "1 tile", or "3 tiles".
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/**
 * "12.5%".
 * @param {number} thousandths
 */
export function percent(thousandths) {
  return `${(thousandths / 10).toFixed(1)}%`;
}

/**
 * A day and a time, in the reader's own way.
 * @param {number} milliseconds As from `Date.now`.
 */
export function when(milliseconds) {
  return new Date(milliseconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
