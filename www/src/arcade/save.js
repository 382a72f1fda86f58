// A replay as a file, or as one page that plays it. The page is the one that `tickreel export` writes.

import { fromBase64, toBase64 } from "../bytes.js";
import { saveFile } from "../dom.js";
import template from "../page.html";

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, game: string, title: string, seed: string, stem: string}} Recording */

/** @param {Recording} recording */
export function saveReplay({ bytes, stem }) {
  saveFile(`${stem}.replay`, bytes);
}

/** @param {Recording} recording */
export function savePage({ bytes, game, title, seed, stem }) {
  // A script's text cannot be fetched from file:// or from another host, so each keeps its own.
  /** @type {Record<string, Function>} */
  const scripts = Reflect.get(globalThis, Symbol.for("tickreel.scripts"));
  const names = [`tickreel-${game}-arcade`, "tickreel-arcade", "tickreel"];
  /** @type {Record<string, string>} */
  const values = {
    "{{title}}": `${title}, seed ${seed}`,
    'start="{{start}}"': "",
    "{{replay}}": toBase64(bytes),
    "/* {{scripts}} */": names.map((name) => `(${scripts[name]})();\n`).join(""),
  };
  let page = new TextDecoder().decode(fromBase64(template));
  // The scripts go in last, so that nothing in them is taken for a placeholder.
  for (const [mark, value] of Object.entries(values)) page = page.replace(mark, () => value);
  saveFile(`${stem}.html`, page, "text/html");
}
