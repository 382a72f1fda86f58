// One person's mana and powers, with a line on the one in hand or on why it was refused.

import { copyOf, find, setPressed, setText } from "../../../dom.js";
import { capital } from "../../../words.js";
import { toneOf } from "../contest.js";
import { iconOf } from "./icons.js";

/** With more powers than this, an upright phone has two rows of them. */
const MOST_IN_A_ROW = 7;

/**
 * Gives the function that brings it up to date.
 * @param {HTMLElement} root
 * @param {object} parts
 * @param {import("./hand.js").Hand} parts.hand
 * @param {number} parts.place Among the people.
 * @param {import("../answers.js").Power[]} parts.powers
 * @param {import("../answers.js").Contest} parts.contest
 */
export function belt(root, { hand, place, powers, contest }) {
  const [seat, isRival] = [contest.seats[hand.seat], contest.winning_share !== null];
  if (isRival) root.dataset.tone = toneOf(seat);
  root.ariaLabel = isRival ? `${seat.side}'s powers` : "Powers";
  setText(find(root, ".mana bdi"), isRival ? seat.side : "");
  const columns = powers.length > MOST_IN_A_ROW ? Math.ceil(powers.length / 2) : powers.length;
  root.style.setProperty("--columns", `${columns}`);
  for (const part of root.querySelectorAll(`[data-person]:not([data-person="${place}"])`)) {
    part.remove();
  }

  const blank = find(root, ".powers button");
  const buttons = powers.map((power, n) => {
    const button = copyOf(blank);
    button.dataset.command = `take ${place} ${n}`;
    button.title = power.hint ? `${power.name}: ${power.hint}` : power.name;
    button.querySelector("kbd")?.setAttribute("data-key", `power${n + 1}`);
    find(button, "path").setAttribute("d", iconOf(power));
    setText(find(button, "bdi"), power.name);
    setText(find(button, "b"), power.cost);
    return button;
  });
  blank.replaceWith(...buttons);
  const [amount, bar, price, hint, denial] = [
    ".mana b",
    ".mana i",
    ".mana u",
    ".use",
    ".denial",
  ].map((part) => find(root, part));

  let shown = "";
  /** @type {(mana: number, why: string | null) => void} */
  return (mana, why) => {
    // Most ticks change none of these.
    if (shown === (shown = `${mana} ${hand.held} ${why}`)) return;
    const most = contest.most_mana || 1;
    setText(amount, mana);
    bar.style.scale = `${mana / most} 1`;
    price.style.left = `${(100 * (hand.power?.cost ?? 0)) / most}%`;
    buttons.forEach((button, n) => {
      setPressed(button, n === hand.held);
      button.classList.toggle("dear", mana < powers[n].cost);
    });
    setText(hint, buttons[hand.held]?.title ?? "");
    setText(denial, capital(why ?? ""));
  };
}
