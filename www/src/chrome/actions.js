// All that a viewer can ask for. Buttons name these in `data-action`, and keys.js gives them keys.

import { find, setText } from "../dom.js";
import { leavePage, toggleFullScreen } from "./full-screen.js";
import { saveReplay, shareMoment } from "./share.js";
import { takeOver } from "./take-over.js";

const ZOOM_STEP = 1.5;
/** An arrow key goes this many seconds for each so many that the match lasts, and at least once. */
const [SKIP, PER] = [5, 600];

/** @typedef {ReturnType<typeof actionsFor>} Actions */

/**
 * @param {import("./viewer.js").Context} context
 * @param {object} parts
 * @param {import("./stage.js").Stage} parts.stage
 * @param {import("./eyes.js").Eyes} parts.eyes
 * @param {import("./beats.js").Beats} parts.beats
 * @param {import("./popups.js").Popups} parts.popups
 * @param {import("../registry.js").Panels} parts.panels
 */
export function actionsFor(context, { stage, eyes, beats, popups, panels }) {
  const { frame, player, reel, transport, settings } = context;
  const skip = SKIP * Math.max(Math.floor(reel.info.ticks / reel.info.rate / PER), 1);
  setText(find(frame, ".skip"), `${skip} seconds`);
  /** @param {number} ticks */
  const moveBy = (ticks) => transport.seek(reel.target + ticks);
  /** @param {number} ticks */
  const step = (ticks) => {
    player.pause();
    moveBy(ticks);
  };
  /** @param {number | undefined} speed */
  const setSpeed = (speed) => speed && settings.set("speed", speed);

  return {
    toggle: () => (player.paused ? player.play() : player.pause()),
    back: () => step(-1),
    forward: () => step(1),
    rewind: () => moveBy(-skip * reel.info.rate),
    skip: () => moveBy(skip * reel.info.rate),
    /** @param {number} share */
    goTo: (share) => transport.seek(share * reel.info.ticks),
    previousBeat: () => beats.jump(-1),
    nextBeat: () => beats.jump(1),
    slower: () => setSpeed(settings.speeds.findLast((speed) => speed < settings.speed)),
    faster: () => setSpeed(settings.speeds.find((speed) => speed > settings.speed)),
    zoomIn: () => stage.zoomBy(ZOOM_STEP),
    zoomOut: () => stage.zoomBy(1 / ZOOM_STEP),
    /** @type {(right: number, down: number) => void} */
    pan: (right, down) => stage.panBy(right, down),
    options: () => popups.toggle("options"),
    help: () => popups.toggle("help"),
    share: () => popups.toggle("share") && shareMoment(context),
    save: () => saveReplay(context),
    takeOver: () => takeOver(context, eyes.enlarged ?? settings.pov(reel.info), panels.seat),
    fullScreen: () => toggleFullScreen(frame),
    flip: () => frame.classList.toggle("flipped"),
    closeEye: () => eyes.enlarge(null),
    /** Undoes one thing at a time, and gives whether there was anything to undo. */
    escape: () =>
      popups.close() ||
      eyes.enlarge(null) ||
      panels.study?.clear() ||
      stage.zoomBy(0) ||
      leavePage(frame),
  };
}
