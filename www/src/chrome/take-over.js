// Hands a seat to the viewer. The Arcade does the rest, and is not downloaded until then.

import { playableNamed } from "../catalogue.js";
import { find, glyph, make, setText } from "../dom.js";
import { PAD } from "../parent.js";
import { need } from "../script.js";

/** @typedef {import("./viewer.js").Context} Context */
/** @typedef {import("../reel.js").Viewpoint} Viewpoint */

/**
 * @typedef {object} TakeOver
 * @property {string} game
 * @property {Uint8Array} bytes
 * @property {number} tick
 * @property {number} seat
 */

/** At the very end there is nothing left to play, so the last of the match is offered. */
const LAST_SECONDS = 20;
const NOBODY = "Nobody is alive at this tick, so there is no one to take over.";

/** @param {Context} context */
export function mayTakeOver({ reel, settings }) {
  const hasSeats = reel.info.viewpoints.some(({ seat }) => seat !== null);
  return (hasSeats || reel.game.dealsSeats) && settings.word("takeover") !== "off";
}

/**
 * @param {Context} context
 * @param {Viewpoint} viewpoint
 */
export function takeOverButton(context, viewpoint) {
  const button = make("button", "take", glyph(PAD));
  button.title = button.ariaLabel = `Take over ${viewpoint.name}`;
  button.onclick = () => takeOver(context, viewpoint);
  return button;
}

/**
 * @param {Context} context
 * @param {Viewpoint | undefined} picked For a side or nobody, it is the first of its seats in play.
 * @param {import("../registry.js").Panels["seat"]} [deal] Picks instead, where seats come and go.
 */
export async function takeOver(context, picked, deal) {
  const { frame, player, reel, settings, signal } = context;
  const { game, ticks, rate, reason, viewpoints } = reel.info;
  const fits = (/** @type {Viewpoint} */ { seat, tone }) =>
    seat !== null && tone === (picked?.tone ?? tone);
  const seats = viewpoints.filter(fits).map(({ seat }) => Number(seat));
  /** @type {number | undefined} */
  let seat = picked?.seat ?? seats.find((seat) => reel.game.isInPlay(reel, seat)) ?? seats[0];
  if (!mayTakeOver(context) || frame.matches(".taking")) return;
  player.pause();
  const isOver = reel.target === ticks && reason === "complete";
  // Nobody has been dealt a seat before the first tick.
  const tick = Math.max(reel.target - (isOver ? LAST_SECONDS * rate : 0), deal ? 1 : 0);
  const notice = find(frame, ".notice");
  if (deal) {
    await player.seek(tick);
    if (signal.aborted) return;
    seat = deal();
  }
  if (seat === undefined) {
    const before = notice.textContent === NOBODY ? "" : notice.textContent;
    player.addEventListener("timeupdate", () => setText(notice, before), { once: true, signal });
    return setText(notice, NOBODY);
  }
  /** @type {TakeOver} */
  const detail = { game, bytes: reel.bytes, tick, seat };
  if (!player.dispatchEvent(new CustomEvent("takeover", { detail, cancelable: true }))) return;

  frame.classList.add("taking");
  try {
    await Promise.all([
      need("tickreel-arcade.js", () => customElements.get("tickreel-arcade")),
      playableNamed(game),
    ]);
  } catch (error) {
    return setText(notice, `Taking over ${/** @type {Error} */ (error).message}.`);
  } finally {
    frame.classList.remove("taking");
  }
  if (signal.aborted) return;

  const arcade = /** @type {import("../arcade/arcade.js").TickreelArcade} */ (
    document.createElement("tickreel-arcade")
  );
  const leave = () => {
    arcade.remove();
    frame.inert = false;
    signal.removeEventListener("abort", leave);
    if (!signal.aborted) player.focus();
  };
  signal.addEventListener("abort", leave);
  arcade.addEventListener("leave", leave);
  arcade.setAttribute("theme", settings.word("theme"));
  frame.after(arcade);
  frame.inert = true;
  arcade.scrollIntoView({ block: "nearest", behavior: "instant" });
  // The Arcade shows what went wrong.
  arcade.takeOver(detail).catch(() => {});
}
