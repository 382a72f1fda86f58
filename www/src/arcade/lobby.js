// The menu before a game, with a picture of its board.

import { TITLES } from "../catalogue.js";
import { find, setText } from "../dom.js";
import { levelField } from "./levels.js";
import { seedOf } from "./plan.js";
import { Preview } from "./preview.js";
import { showProgressForm } from "./progress-form.js";
import { fieldFor } from "./question.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** A large world takes a while to make, so it waits for a choice to show, or for typing to pause. */
const [CHOOSING_MS, TYPING_MS] = [30, 200];

/**
 * @param {import("./house.js").House} house
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {Plan} plan What is chosen at first.
 * @param {{start: (plan: Plan) => void, switchTo: (game: string) => void, renew: (remark: string) => void}} on
 */
export function showLobby(house, cabinet, plan, on) {
  const { screen, signal } = house.show("lobby");
  /** @type {HTMLFormElement} */
  const form = find(screen, "form");
  /** @type {HTMLInputElement} */
  const seed = find(form, "[name=seed]");
  const games = [...TITLES].map(([value, title]) => ({ value, title, hint: "" }));
  const which = { name: "game", title: "Game", choices: games, usual: plan.game };
  find(form, ".games").append(fieldFor(which, plan.game));
  const first = plan.answers;
  const fields = cabinet.questions.map((one) =>
    one.name === "level" && cabinet.campaign.stages.length > 0
      ? levelField(house, cabinet, one, first.level, signal)
      : fieldFor(one, first[one.name]),
  );
  find(form, ".particulars").append(...fields);
  showProgressForm(find(form, ".progress"), cabinet, on.renew);
  setText(find(screen, ".pitch"), cabinet.playable.pitch);
  // It is drawn now, so that the picture is of the very map that will be played.
  const drawn = String(seedOf(""));
  Object.assign(seed, { value: plan.seed, placeholder: `any, such as ${drawn}` });

  let [{ file }, typing] = [plan, 0];
  const read = () => {
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const { game, seed, ...answers } = values;
    return { game, seed: seed.trim(), answers, drawn, file };
  };
  const preview = new Preview(find(screen, ".preview"), house, signal);
  /** If this throws, nothing has changed. @param {Plan} now */
  const show = (now) => {
    const match = cabinet.start({ ...now, seed: seed.validity.valid ? now.seed : "" }, "");
    const asked = match.asked();
    setText(find(screen, ".caption"), cabinet.playable.caption?.(match) ?? "");
    preview.show(match);
    for (const { name, choices } of cabinet.questions) {
      const { hint = "" } = choices.find(({ value }) => value === now.answers[name]) ?? {};
      const field = find(form, `[data-question=${name}]`);
      field.hidden = !asked.includes(name);
      setText(find(field, ".hint"), hint);
    }
    file = now.file;
    showFile(find(form, ".own"), cabinet.playable.files, file);
  };
  const update = () => {
    const now = read();
    if (now.game !== plan.game) return on.switchTo(now.game);
    house.report(() => show(now));
  };
  signal.addEventListener("abort", () => clearTimeout(typing));
  form.oninput = ({ target }) => {
    clearTimeout(typing);
    house.toast("");
    seed.setCustomValidity(faultIn(seed.value));
    typing = window.setTimeout(update, target === seed ? TYPING_MS : CHOOSING_MS);
  };
  house.desk = { open: (opened) => show({ ...read(), file: opened }) };
  find(form, ".unload").onclick = () => {
    find(form, ".own .labelled").focus();
    show({ ...read(), file: undefined });
  };
  // A sandboxed frame submits no forms, so the button and the key are watched instead.
  const start = () =>
    read().game === plan.game && form.reportValidity() && house.report(() => on.start(read()));
  find(form, ".start").onclick = start;
  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start();
  };
  update();
  return screen;
}

/**
 * Empty if there is none.
 * @param {string} seed
 */
function faultIn(seed) {
  try {
    seedOf(seed);
    return "";
  } catch (error) {
    return Object(error).message;
  }
}

/**
 * @param {HTMLElement} field
 * @param {import("./game.js").Files | undefined} files
 * @param {import("./plan.js").GameFile | undefined} file
 */
function showFile(field, files, file) {
  field.hidden = !files;
  setText(find(field, ".labelled"), file?.name ?? `Open ${files?.one}…`);
  find(field, ".unload").hidden = !file;
}
