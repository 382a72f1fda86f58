// A game that is over, in the player, with ways to keep it.

import { toBase64 } from "../bytes.js";
import { find, setText } from "../dom.js";
import { savePage, saveReplay } from "./save.js";
import { makePlayer } from "./screening.js";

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
    const player = await makePlayer(house, {
      link: "none",
      name: `${recording.stem}.replay`,
      start: String(parent?.tick ?? 0),
      src: addressOf(recording.bytes, signal),
    });
    if (!player || signal.aborted) return;
    find(screen, ".save-page").onclick = () => savePage(recording);
    // This Arcade plays the take-over, or each would open another inside the last.
    player.addEventListener("takeover", (event) => {
      event.preventDefault();
      on.takeOver(event.detail);
    });
    screen.append(player);
    await player.seek(Infinity).catch(() => {});
  };
  showPlayer();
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
