// Hands a moment, or the replay itself, to the viewer.

import { copyField, find, saveFile, setText } from "../dom.js";
import { linkTo } from "../link.js";
import { clock } from "../words.js";

/**
 * The link is shown as well as copied, since many frames may not use the clipboard.
 * @param {import("./viewer.js").Context} context
 */
export async function shareMoment({ frame, player, reel, settings }) {
  /** @type {HTMLInputElement} */
  const field = find(frame, ".share input");
  const [label, time] = [find(frame, ".share [role=status]"), clock(reel.tick, reel.info.rate)];
  field.hidden = settings.has("link")
    ? settings.word("link") === "none"
    : /^blob:/i.test(player.src);
  if (field.hidden) return setText(label, "This replay is only on your device, so it has no link.");
  field.value = linkTo(player, {
    t: String(reel.tick),
    pov: settings.pov(reel.info)?.name,
    spoilers: settings.hidesSpoilers ? "hide" : undefined,
  });
  setText(label, `Copy this link to ${time}`);
  if (await copyField(field)) setText(label, `Copied a link to ${time}`);
}

/** @param {import("./viewer.js").Context} context */
export function saveReplay({ reel, name }) {
  const stem = name.replace(/(\.replay)?(\.gz|\.js)?$/i, "");
  saveFile(`${stem || `${reel.info.game}-${reel.info.seed}`}.replay`, reel.bytes);
}
