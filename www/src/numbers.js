// Small sums.

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * How many of a list, which is in order of ticks, are at or before a tick.
 * @param {{tick: number}[]} list
 * @param {number} tick
 */
export function countUpTo(list, tick) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A bit for each flag, from the lowest, as the engine takes them.
 * @param {boolean[]} flags
 */
export function bitsOf(flags) {
  return flags.reduceRight((bits, isSet) => 2 * bits + Number(isSet), 0);
}

/**
 * A picture's lag in the engine's 256ths of a tick.
 * @param {number} lag From 0 to 1.
 */
export function partsOfTick(lag) {
  return Math.min(Math.round(256 * lag), 255);
}
