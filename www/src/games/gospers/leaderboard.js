// A realm's colonies, best first, for the player and the Arcade.

import { glyph, make, setText } from "../../dom.js";
import { percent } from "../../figures.js";
import { setShare, spot } from "./gauge.js";

/** @typedef {import("./answers.js").Colony} Colony */

/** Five minutes with no command. */
const AWAY_TICKS = 5 * 60 * 24;
const ENVELOPE = "M2 5h20v14H2zm2.5 2v1.2l7.5 5.6 7.5-5.6V7L12 12z";

/** @param {number} [seat] The person's own, if one is playing. */
export function leaderboard(seat) {
  const element = make("ol", "leaderboard");
  element.ariaLabel = "Leaderboard";
  /** @type {Map<number, ReturnType<typeof row>>} */
  const rows = new Map();
  let shown = "";

  /** @param {Colony[]} colonies */
  function show(colonies) {
    const own = colonies.find((colony) => colony.seat === seat);
    const lines = colonies.map((colony) => {
      const { seat, owner, name, color, share } = colony;
      return { seat, name, color, share, ...relation(colony, own), isPerson: owner !== 0 };
    });
    // Most ticks change none of it.
    if (shown === (shown = JSON.stringify(lines))) return;
    for (const [left, { item }] of rows) {
      if (lines.some(({ seat }) => seat === left)) continue;
      item.remove();
      rows.delete(left);
    }
    const focused = element.querySelector("button:focus");
    lines.forEach((line, place) => {
      const { item, fill } = rows.get(line.seat) ?? row();
      rows.set(line.seat, { item, fill });
      fill(line, place + 1, lines[0].share, seat !== undefined && line.seat !== seat);
      const there = element.children.item(place);
      if (there !== item) element.insertBefore(item, there);
    });
    // A row that moves loses the focus.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  return { element, show };
}

/**
 * @param {Colony} colony
 * @param {Colony | undefined} own
 */
function relation(colony, own) {
  if (colony === own) return { bond: "you", note: "" };
  const note = colony.owner === 0 ? "bot" : colony.idle_ticks >= AWAY_TICKS ? "away" : "";
  return { bond: own?.kin.includes(colony.seat) ? "kin" : "", note };
}

function row() {
  const [rank, name, share] = [make("span", "rank"), make("bdi", ""), make("b", "")];
  const [bond, note] = [make("small", "bond"), make("small", "")];
  const message = make("button", "", glyph(ENVELOPE));
  const item = make(
    "li",
    "",
    rank,
    " ",
    spot("var(--colony)"),
    name,
    " ",
    bond,
    " ",
    note,
    " ",
    share,
  );
  /**
   * @param {Pick<Colony, "name" | "color" | "share"> & {bond: string, note: string, isPerson: boolean}} line
   * @param {number} place
   * @param {number} best The leader's share, which fills a row.
   * @param {boolean} isOther Whether a person is looking on, and this colony is not theirs.
   */
  const fill = (line, place, best, isOther) => {
    setText(rank, place);
    setText(name, (name.title = line.name));
    setText(bond, line.bond);
    setText(note, line.note);
    setText(share, percent(line.share));
    item.className = line.bond;
    item.style.setProperty("--colony", line.color);
    setShare(item, "--share", line.share, best);
    message.dataset.message = line.name;
    message.title = message.ariaLabel = `Write to ${line.name}`;
    if (!isOther || !line.isPerson) message.remove();
    else if (!message.parentNode) share.before(message);
  };
  return { item, fill };
}
