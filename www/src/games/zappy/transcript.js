// The lines that the selected player sent and received up to this tick, the newest at the bottom.

import { rove, setItems } from "../../chrome/roving.js";
import { find, make } from "../../dom.js";
import { counted } from "../../figures.js";
import { Logbook } from "./logbook.js";

/** @typedef {import("./logbook.js").Line} Line */
/** @typedef {import("./logbook.js").Bookmark} Bookmark */

/** @type {Record<string, string>} */
const DIRECTIONS = { sent: "sent", received: "received", message: "received", note: "note" };

/**
 * @param {HTMLElement} root
 * @param {import("./answers.js").Kit} kit
 * @param {() => void} refresh
 * @returns {(seat: number, dossier: import("./answers.js").Dossier) => boolean} False if it needs
 *   to be called again, since the lines take a while to find.
 */
export function transcript(root, { reel, stopAt }, refresh) {
  const [list, box] = [find(root, "ol"), find(root, ".lines")];
  /** @type {HTMLInputElement} */
  const messages = find(root, ".hear");
  let [logbook, subject] = [new Logbook(reel.session, 0, true), ""];
  /**
   * Null while it follows play.
   * @type {Bookmark | null}
   */
  let bookmark = null;
  /** Whether the next page is a new one, to be scrolled to its bookmark's end. */
  let isTurned = true;
  /** @type {Map<Line, HTMLElement>} */
  let rows = new Map();
  rove(list, ["ArrowUp", "ArrowDown"]);

  /** @type {Record<string, (lines: Line[]) => Bookmark | null>} */
  const turns = {
    first: () => ({ tick: 0, nth: 0, isStart: true }),
    earlier: ([{ tick, nth }]) => ({ tick, nth, isStart: false }),
    later: (lines) => {
      const { tick, nth } = lines[lines.length - 1];
      return { tick, nth: nth + 1, isStart: true };
    },
    latest: () => null,
  };
  const buttons = Object.entries(turns).map(([name, turn]) => {
    const button = find(root, `.${name}`);
    button.onclick = () => {
      if (button.ariaDisabled === "true" || rows.size === 0) return;
      [bookmark, isTurned] = [turn([...rows.keys()]), true];
      refresh();
    };
    return button;
  });
  messages.onchange = refresh;

  /** @param {Line} line */
  function rowOf({ tick, kind, text, cut }) {
    const words = make("code", "", text);
    if (cut > 0) words.append(make("em", "", `… and ${counted(cut, "more character")}`));
    const direction = make("i", "", make("span", "unseen", ` ${DIRECTIONS[kind]} `));
    const button = make("button", "", make("time", "", `${tick}`), direction, words);
    button.onclick = () => {
      [bookmark, isTurned] = [null, true];
      stopAt(tick);
    };
    const row = make("li", text === "ko" || text === "dead" ? "bad" : "", button);
    row.dataset.way = kind;
    return row;
  }

  return (seat, dossier) => {
    if (subject !== `${[seat, messages.checked]}`) {
      if (!subject.startsWith(`${seat},`)) bookmark = null;
      [logbook, isTurned] = [new Logbook(reel.session, seat, messages.checked), true];
      subject = `${[seat, messages.checked]}`;
      rows.clear();
      list.replaceChildren();
    }
    const first = "born" in dossier ? dossier.born : 1;
    const last = "tick" in dossier ? dossier.tick : reel.tick;
    if (bookmark && bookmark.tick > last) bookmark = null;
    const wanted = bookmark ?? { tick: last, nth: Infinity, isStart: false };
    const page =
      dossier.state === "unborn"
        ? { lines: [], hasEarlier: false, hasLater: false }
        : logbook.page({ ...wanted, tick: Math.max(wanted.tick, first) }, [first, last]);
    box.ariaBusy = page ? null : "true";
    if (!page) return false;

    rows = new Map(page.lines.map((line) => [line, rows.get(line) ?? rowOf(line)]));
    setItems(list, [...rows.values()], root.closest(".frame") ?? box);
    rows.forEach((row, { tick }) => row.classList.toggle("present", tick === reel.tick));
    const isOpen = [page.hasEarlier, page.hasEarlier, page.hasLater, bookmark !== null];
    buttons.forEach((button, place) => (button.ariaDisabled = `${!isOpen[place]}`));
    // The box is laid out from the bottom, so it stays there by itself as lines come.
    if (isTurned) box.scrollTop = wanted.isStart ? -box.scrollHeight : 0;
    isTurned = false;
    return true;
  };
}
