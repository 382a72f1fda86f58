// Numbers and lines as the player writes and reads them.

/**
 * "1:48", or "1:02:30".
 * @param {number} tick
 * @param {number} rate Ticks a second.
 */
export function clock(tick, rate) {
  const total = Math.floor(tick / rate);
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

/**
 * Whether a text is a tick, or a time as `clock` writes it.
 * @param {string} text
 */
export function isMoment(text) {
  return /^(-?\d+|\d+(:[0-5]\d){1,2})(\.\d+)?$/.test(text);
}

/**
 * @param {string} text
 * @param {number} rate Ticks a second.
 */
export function tickOf(text, rate) {
  if (!isMoment(text)) return undefined;
  const total = text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  return Math.trunc(text.includes(":") ? total * rate : total);
}

/**
 * "+3", "0", or "−3" with a true minus sign.
 * @param {number} value
 */
export function signed(value) {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** @param {import("./reel.js").Line} line */
export function plain({ spans }) {
  return spans.map(({ text }) => text).join("");
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
