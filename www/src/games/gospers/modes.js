// Fits a template to one of the game's modes.

/**
 * Removes each part whose `data-modes` does not list the mode.
 * @param {ParentNode} parts
 * @param {string} mode
 */
export function keepParts(parts, mode) {
  for (const part of parts.querySelectorAll(`[data-modes]:not([data-modes~=${mode}])`)) {
    part.remove();
  }
}
