// Lets a file be dropped anywhere on the page.

/**
 * @param {HTMLElement} veil Shown while a file is over the page.
 * @param {(files: FileList) => void} take
 */
export function acceptDrops(veil, take) {
  // Each element that the pointer crosses sends its own enter and leave.
  let depth = 0;
  /**
   * @param {"dragenter" | "dragleave" | "dragover" | "drop"} type
   * @param {(transfer: DataTransfer) => void} handle
   */
  const on = (type, handle) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
      veil.hidden = depth === 0;
    });

  on("dragenter", () => depth++);
  on("dragleave", () => (depth = Math.max(depth - 1, 0)));
  on("dragover", (transfer) => (transfer.dropEffect = "copy"));
  on("drop", (transfer) => {
    depth = 0;
    take(transfer.files);
  });
}
