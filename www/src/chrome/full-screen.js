// Full screen; or, where the browser refuses it, as on an iPhone, the whole of the window.

/** @param {HTMLElement} frame */
export function toggleFullScreen(frame) {
  const box = boxOf(frame);
  if (box.matches(":fullscreen")) return document.exitFullscreen();
  if (leavePage(frame)) return;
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
