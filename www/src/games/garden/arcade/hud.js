// A level's panels: the lab, the test range and the tray, each in its turn.

import { find, focusFrame, fromTemplate, setText } from "../../../dom.js";
import { sketcher } from "../sketch.js";
import { answers } from "./answers.js";
import { moveFocus, pressFocus } from "./focus.js";
import markup from "./hud.html";
import { Lab } from "./lab.js";
import { Range } from "./range.js";
import { Tray } from "./tray.js";

/** Across and down. @type {Record<string, number[] | undefined>} */
const STEPS = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @param {import("../../../arcade/game.js").Venue} venue
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function hud(match, { save, arrival }) {
  const parts = document.importNode(fromTemplate(markup), true);
  const [headline, panel] = [".level-title", ".potting"].map((it) => find(parts, it));
  const read = () => /** @type {import("./answers.js").Panels} */ (match.panels());
  const tell = (/** @type {unknown} */ command) => match.play.tell(0, JSON.stringify(command));
  const engine = { ask: answers(match.play), sketch: sketcher(match.play), tell };
  let now = read();
  const lab = new Lab(find(panel, ".lab"), engine, arrival);
  const range = new Range(find(panel, ".range"), engine);
  const tray = new Tray(find(panel, ".rack"), engine, match.info.rate);
  setText(find(headline, "b"), now.level);

  return {
    mode: "garden",
    steers: false,
    isSteady: true,
    countdown: 0,
    headline,
    panel,
    update() {
      const { dealings } = now;
      now = read();
      // Or a reload would take back a throw of the dice.
      if (now.dealings !== dealings) save();
      const [before, { phase }] = [panel.dataset.phase, now];
      if (before !== phase) panel.dataset.phase = phase;
      if (phase === "lab") lab.show(now);
      else if (phase === "range") range.show(now, lab.stock.zombies);
      else tray.show(now, match.tick);
      // The button that had the focus is gone, and keys must still reach the game.
      if (before && before !== phase) {
        focusFrame(panel);
        if (phase === "lab") lab.refocus();
      }
      const state = phase === "battle" ? `${now.sun} sun · ${now.state}` : now.state;
      setText(find(headline, "span"), now.is_staged ? state : `${state} · not saved`);
    },
    banner: () => (now.phase === "battle" ? tray.remark : ""),
    mark: () => (now.phase === "battle" ? tray.mark : ""),
    command(name) {
      const step = STEPS[name];
      if (now.phase === "battle") return step ? tray.step(step) : tray.command(name);
      if (step) moveFocus(panel, step);
      if (name === "act") pressFocus(panel);
    },
    cancel() {
      if (now.phase === "range") tell("end_trial");
      return now.phase === "range" || (now.phase === "battle" && tray.drop());
    },
    wantsPoint: () => now.phase === "battle" && tray.isHolding,
    hover: (point) => tray.aim(point),
    point: (_from, to) => (tray.aim(to), tray.act()),
    farewell() {
      const { won, is_staged: isStaged, level } = read();
      if (!won || !isStaged) return null;
      return { goesOn: true, remark: `${level} won: ${match.result().score} points.` };
    },
  };
}

/**
 * What each panel has of the match.
 * @typedef {object} Engine
 * @property {import("./answers.js").Answers} ask
 * @property {import("../sketch.js").Sketcher} sketch
 * @property {(command: unknown) => void} tell One of `sim/garden/src/command.rs`.
 */
