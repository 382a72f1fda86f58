// Writes the HTML that embeds a match.

import { isMoment } from "../src/words.js";
import { pageAddress, playable, resolve, withinSite } from "./address.js";
import { FLAGS } from "./options.js";

/**
 * @typedef {object} Embed
 * @property {string} src
 * @property {[string, string][]} options The player's other attributes.
 * @property {{height: string, sandbox: boolean} | null} frame Null for the bare element.
 */

/**
 * @param {Embed} embed
 * @param {string} base The address of the site's folder, as readers will reach it.
 */
export function snippet(embed, base) {
  if (embed.frame) return tag("iframe", frameAttributes(embed, base));
  const published = (/** @type {string} */ address) =>
    resolve(withinSite(address) ?? address, base) ?? address;
  /** @type {[string, string][]} */
  const options = embed.options.map(([name, value]) => [
    name,
    name === "poster" && !isMoment(value) ? published(value) : value,
  ]);
  return [
    tag("script", [["src", published("tickreel.js")]]),
    tag("tickreel-player", [
      ["src", published(playable(embed.src, base.startsWith("file:")))],
      ...options,
    ]),
  ].join("\n");
}

/**
 * @param {Embed} embed
 * @param {string} base
 * @returns {[string, string][]}
 */
export function frameAttributes({ src, options, frame }, base) {
  /** @type {[string, string][]} */
  const query = options.map(([name, value]) => [name, FLAGS.includes(name) ? "1" : value]);
  /** @type {[string, string][]} */
  const attributes = [
    ["src", pageAddress("embed.html", [["src", withinSite(src) ?? src], ...query], base)],
    ["title", "A Tickreel match"],
    ["width", "100%"],
    ["height", frame?.height ?? ""],
    ["style", "border: 0"],
    ["loading", "lazy"],
    ["allow", "fullscreen; clipboard-write"],
  ];
  // A sandboxed frame may load nothing from the disk, not even its own scripts.
  if (frame?.sandbox && !base.startsWith("file:"))
    attributes.push(["sandbox", "allow-scripts allow-downloads allow-pointer-lock"]);
  return attributes;
}

/**
 * @param {string} name
 * @param {[string, string][]} attributes
 */
function tag(name, attributes) {
  const written = attributes.map(([key, value]) => (value ? `${key}="${escape(value)}"` : key));
  return `<${name} ${written.join(" ")}></${name}>`;
}

/**
 * Braces are escaped too, since site generators would take them for their own templates.
 * @param {string} text
 */
function escape(text) {
  return text.replaceAll("&", "&amp;").replace(/["<>{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
