// The controls that games have in common.

import { DOWN, LEFT, RIGHT, UP } from "./input/gamepad.js";

/** @typedef {import("./game.js").Control} Control */

/** @type {Control[]} */
export const GENERAL = [
  { name: "pause", title: "Pause or menu", keys: ["KeyP"], pad: [9] },
  { name: "help", title: "Help", keys: ["KeyH"] },
  { name: "mute", title: "Sound on or off", keys: ["KeyM"] },
  { name: "fullScreen", title: "Full screen", keys: ["KeyF"] },
];

/**
 * @param {string[]} modes
 * @param {Control[]} controls
 */
export function inModes(modes, controls) {
  return controls.map((control) => ({ ...control, modes }));
}

/** For walking, turning and a first-person view. @type {Control[]} */
export const STEERING = [
  { name: "up", title: "Up, or forward", keys: ["KeyW", "ArrowUp"] },
  { name: "left", title: "Left", keys: ["KeyA"] },
  { name: "down", title: "Down, or back", keys: ["KeyS", "ArrowDown"] },
  { name: "right", title: "Right", keys: ["KeyD"] },
  { name: "turnLeft", title: "Turn left", keys: ["ArrowLeft", "KeyQ"] },
  { name: "turnRight", title: "Turn right", keys: ["ArrowRight", "KeyE"] },
  { name: "view", title: "Top-down or first-person", keys: ["KeyV"], pad: [3] },
];

/** For walking as seen from above, or for moving the camera. @type {Control[]} */
export const MOVING = [
  { name: "up", title: "Up", keys: ["KeyW", "ArrowUp"] },
  { name: "left", title: "Left", keys: ["KeyA", "ArrowLeft"] },
  { name: "down", title: "Down", keys: ["KeyS", "ArrowDown"] },
  { name: "right", title: "Right", keys: ["KeyD", "ArrowRight"] },
];

/** The same, where the D-pad has no other use. @type {Control[]} */
export const MOVING_BY_D_PAD = MOVING.map((control, place) => ({
  ...control,
  pad: [[UP, LEFT, DOWN, RIGHT][place]],
}));

/** For a mode with a `tool`, beside `MOVING`. @type {Control[]} */
export const ROAMING = [
  { name: "use", title: "Use the tool", keys: ["Enter"], pad: [0], button: 0 },
  { name: "zoomIn", title: "Zoom in", keys: ["Equal", "NumpadAdd"], pad: [7] },
  { name: "zoomOut", title: "Zoom out", keys: ["Minus", "NumpadSubtract"], pad: [6] },
  { name: "whole", title: "Show everything", keys: ["Digit0"], pad: [11] },
];

/** For a mode in which the person sets the speed. @type {Control[]} */
export const TIMING = [
  { name: "slower", title: "Slower", keys: ["Comma"], pad: [14] },
  { name: "faster", title: "Faster", keys: ["Period"], pad: [15] },
  { name: "stop", title: "Stop or start time", keys: ["Space"], pad: [3] },
];
