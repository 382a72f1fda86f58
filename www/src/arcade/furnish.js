// Fits the screen of play to one mode: in go the game's panels, and out go buttons that it lacks.

import { find } from "../dom.js";

/**
 * @param {HTMLElement} screen
 * @param {import("./game.js").Hud} hud
 * @param {import("./game.js").Control[]} controls
 * @param {import("./game.js").Files | undefined} files
 * @param {boolean} canPause
 */
export function furnish(screen, hud, controls, files, canPause) {
  const has = (/** @type {string | null} */ wanted) => controls.some(({ name }) => name === wanted);
  screen.dataset.mode = hud.mode;
  screen.classList.toggle("steers", hud.steers);
  screen.classList.toggle("roams", hud.tool !== undefined);
  screen.classList.toggle("briefs", hud.isBriefing ?? false);
  for (const part of screen.querySelectorAll("[data-control]")) {
    part.toggleAttribute("hidden", !has(part.getAttribute("data-control")));
  }
  // Beside a button that stops time, a second that pauses would puzzle.
  const isMenu = has("stop") || !canPause;
  const pause = find(screen, "[data-command=pause]");
  find(pause, isMenu ? ".untimed" : ".timed").remove();
  if (isMenu) pause.title = pause.ariaLabel = "Menu";
  const saving = find(screen, "[data-dialog=files]");
  saving.hidden = !(hud.isSandbox && files);
  saving.title = saving.ariaLabel = `${files?.title}: save, open or share`;
  find(screen, ".headline").append(hud.headline);
  find(screen, ".field").append(hud.panel);
}
