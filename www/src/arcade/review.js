// A game that is over, in the player, with ways to keep it.

import { toBase64 } from "../bytes.js";
import { find, setText } from "../dom.js";
import { need } from "../script.js";
import { savePage, saveReplay } from "./save.js";

const MOST_INLINE_BYTES = 4 << 20;

/**
 * @param {import("./house.js").House} house
 * @param {import("./save.js").Recording} recording
 * @param {Pick<import("./store.js").Entry, "summary" | "parent">} facts
 * @param {object} on
 * @param {(() => void) | null} on.again
 * @param {(moment: import("../chrome/take-over.js").TakeOver) => void} on.takeOver
 */
export function showReview(house, recording, { summary, parent }, on) {
  const { screen, signal } = house.show("review");
  setText(find(screen, ".summary-line"), summary);
  Object.assign(find(screen, ".again"), { onclick: on.again, hidden: !on.again });
  find(screen, ".save-replay").onclick = () => saveReplay(recording);

  const showPlayer = async () => {
    await need("tickreel.js", () => customElements.get("tickreel-player"));
    if (signal.aborted) return;
    find(screen, ".save-page").onclick = () => savePage(recording);
    const player = /** @type {import("../player.js").TickreelPlayer} */ (
      document.createElement("tickreel-player")
    );
    const attributes = {
      fill: "",
      link: "none",
      name: `${recording.stem}.replay`,
      // A game may have a theme of its own.
      theme: /^(light|dark)$/.exec(getComputedStyle(house.frame).colorScheme)?.[0] ?? "",
      start: String(parent?.tick ?? 0),
      src: addressOf(recording.bytes, signal),
    };
    for (const [name, value] of Object.entries(attributes)) player.setAttribute(name, value);
    // This Arcade plays the take-over, or each would open another inside the last.
    player.addEventListener("takeover", (event) => {
      event.preventDefault();
      on.takeOver(/** @type {CustomEvent} */ (event).detail);
    });
    screen.append(player);
    await player.seek(Infinity).catch(() => {});
  };
  showPlayer().catch((error) => house.toast(`Watching ${error.message}.`));
  return screen;
}

/**
 * It is inline unless that would be slow, since a page's policy may forbid even a blob to be fetched.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {AbortSignal} signal
 */
function addressOf(bytes, signal) {
  if (bytes.length <= MOST_INLINE_BYTES)
    return `data:application/octet-stream;base64,${toBase64(bytes)}`;
  const address = URL.createObjectURL(new Blob([bytes]));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}
