// Full screen; or, where the browser refuses it, as on an iPhone, the whole of the window.

/** @param {HTMLElement} frame */
export function toggleFullScreen(frame) {
  const box = boxOf(frame);
  if (box.matches(":fullscreen")) return document.exitFullscreen();
  if (leavePage(frame)) return;
  // The strut holds the player's place, or the page would scroll and be left somewhere else.
  /** @type {HTMLElement} */ (box.nextElementSibling).style.setProperty(
    "--held",
    `${box.offsetHeight}px`,
  );
  const coverPage = () => {
    box.popover = "manual";
    box.showPopover();
  };
  if (document.fullscreenEnabled) box.requestFullscreen().catch(coverPage);
  else coverPage();
}

/**
 * Stops covering the window, and gives whether it was.
 * @param {HTMLElement} frame
 */
export function leavePage(frame) {
  const box = boxOf(frame);
  if (!box.popover) return false;
  box.popover = null;
  return true;
}

/** @param {HTMLElement} frame */
function boxOf(frame) {
  return /** @type {HTMLElement} */ (frame.parentElement);
}
