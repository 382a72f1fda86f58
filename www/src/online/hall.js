// The first screen: rooms to open, levels to swim into, and the realms.

import { fieldFor } from "../arcade/question.js";
import { paintStart } from "../arcade/thumbnail.js";
import { find, make, setText } from "../dom.js";
import { breathe } from "../slices.js";
import { call, poll } from "./api.js";
import { GATHERED } from "./gathering.js";
import { askName } from "./name.js";
import { realmCard } from "./realm-card.js";

/** @typedef {import("./online.js").Lodge} Lodge */
/** @typedef {{name: string, title: string, seats: number, playing: number, trouble: string}} Listed */

const REFRESH_MS = 1500;
/** The picture of a room, in CSS pixels. */
const CARD = [480, 256];

/**
 * @param {Lodge} lodge
 * @param {string} remark On the level that has just been left.
 * @param {AbortSignal} signal
 */
export async function showHall(lodge, remark, signal) {
  const { house, account, accountForm, mail } = lodge;
  /** @returns {Promise<[Listed[], import("./realm-card.js").Realm[]]>} */
  const ask = () => Promise.all([call("GET levels"), call("GET realms")]);
  const [levels, realms] = await ask();
  if (signal.aborted) return;
  const { screen } = house.show("hall");
  document.title = "Play online · Tickreel";
  setText(find(screen, ".news"), remark);
  askName(screen, house);

  const showAccount = () => {
    setText(find(screen, ".me"), account.name || "Sign in");
    find(screen, ".inbox").hidden = !account.name;
  };
  showAccount();
  account.addEventListener("change", showAccount, { signal });
  find(screen, ".me").onclick = () => accountForm.open();
  mail.watch(signal);

  const parts = [
    levels.map((level) => levelButton(lodge, screen, level)),
    realms.map((realm) => realmCard(lodge, find(screen, ".realms"), realm)),
  ];
  find(screen, ".realms").hidden = realms.length === 0;
  const refresh = async () => {
    for (const [kind, all] of (await ask()).entries()) {
      all.forEach((one, place) => parts[kind][place]?.(/** @type {any} */ (one)));
    }
  };
  poll(REFRESH_MS, refresh, signal);

  for (const [game, form] of Object.entries(GATHERED)) {
    await fillForm(lodge, find(screen, `form.${game}`), game, form, signal);
  }
  await paintLevels(lodge, screen, signal);
}

/**
 * @param {Lodge} lodge
 * @param {HTMLFormElement} form
 * @param {string} game
 * @param {{asks: string[], answers: Record<string, string>}} menu
 * @param {AbortSignal} signal
 */
async function fillForm(lodge, form, game, { asks, answers }, signal) {
  const cabinet = await lodge.cabinet(game);
  if (signal.aborted) return;
  const questions = cabinet.questions.filter(({ name }) => asks.includes(name));
  const titled = questions.map((one) =>
    one.name === "difficulty" ? { ...one, title: "Bots" } : one,
  );
  find(form, ".questions").append(...titled.map((one) => fieldFor(one, "normal")));
  const read = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  form.oninput = () =>
    paint(lodge.house, cabinet, find(form, "canvas"), { ...answers, ...read() }, CARD);
  form.oninput(new InputEvent("input"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const { sides, ...rest } = read();
    openRoom(lodge, { game, ...rest, sides: sides && Number(sides) });
  };
  find(form, ".primary").removeAttribute("disabled");
}

/** @type {(lodge: Lodge, options: object) => Promise<void>} */
async function openRoom({ house, go }, options) {
  try {
    go(`room=${(await call("POST rooms", options)).id}`);
  } catch (error) {
    house.toast(Object(error).message);
  }
}

/**
 * Gives the function that keeps it up to date.
 * @param {Lodge} lodge
 * @param {HTMLElement} screen
 * @param {Listed} level
 */
function levelButton(lodge, screen, level) {
  const count = make("small", "");
  const button = make("button", "", make("canvas", ""), make("b", "", level.title), count);
  /** @type {HTMLInputElement} */
  const apart = find(screen, "[name=apart]");
  button.dataset.level = level.name;
  button.onclick = () =>
    apart.checked
      ? openRoom(lodge, { game: "protozoa", level: level.name })
      : lodge.go(`room=${level.name}`);
  find(screen, ".ponds").append(button);
  const show = (/** @type {Listed} */ { playing, seats }) => {
    setText(count, playing < seats ? `${playing} of ${seats} playing` : `Full, with ${seats}`);
    button.classList.toggle("busy", playing > 0);
  };
  show(level);
  return show;
}

/** @type {(lodge: Lodge, screen: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function paintLevels(lodge, screen, signal) {
  const cabinet = await lodge.cabinet("protozoa");
  await cabinet.campaign.refresh();
  for (const { value: level, is_done: isDone } of cabinet.campaign.stages) {
    await breathe();
    const button = screen.querySelector(`[data-level="${level}"]`);
    if (signal.aborted || !button) continue;
    if (isDone) find(button, "b").append(" ✓", make("span", "unseen", "completed"));
    paint(lodge.house, cabinet, find(button, "canvas"), { level });
  }
}

/**
 * The hall is no one game's, so it keeps the style of none.
 * @type {typeof paintStart}
 */
function paint(house, ...picture) {
  paintStart(house, ...picture);
  house.undress();
}
