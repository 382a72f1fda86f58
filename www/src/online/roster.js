// Who is in which seat, and the link that brings more.

import { copyField, find, make, setText } from "../dom.js";

const COPIED_MS = 2000;

/**
 * @param {HTMLElement} list
 * @param {import("./line.js").Status} status
 * @param {(seat: number) => void} [sit] Puts a button in each free seat.
 */
export function fillRoster(list, status, sit) {
  const teams = status.seats.map(({ team }) => team);
  const rank = (/** @type {number} */ seat) => teams.indexOf(teams[seat]);
  const rows = [...teams.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((seat) => {
      const { name, team, person, is_away: isAway } = status.seats[seat];
      if (!person && status.entry !== "lobby") return [];
      const place = make("b", "", name);
      if (team) place.dataset.tone = team.toLowerCase();
      const marks = [
        seat === status.seat && "you",
        sit && seat === status.host && "starts",
        isAway && "away",
      ];
      const who = make("bdi", person ? "" : "bot", person ?? "Bot");
      const row = make("li", "", place, who, make("small", "", marks.filter(Boolean).join(" · ")));
      row.classList.toggle("mine", seat === status.seat);
      if (sit && !person) {
        const button = make("button", "labelled", "Sit here");
        row.append(
          Object.assign(button, { ariaLabel: `Sit as ${name}`, onclick: () => sit(seat) }),
        );
      }
      return [row];
    });
  list.style.setProperty("--rows", `${Math.ceil(rows.length / 2)}`);
  // A button that was replaced between a press and its release would lose the click.
  if (rows.length !== list.children.length) return list.replaceChildren(...rows);
  rows.forEach(
    (row, place) => row.isEqualNode(list.children[place]) || list.children[place].replaceWith(row),
  );
}

/**
 * @param {HTMLElement} within It has an `.invite`.
 * @param {string} room
 */
export function offerLink(within, room) {
  /** @type {HTMLInputElement} */
  const field = find(within, ".invite input");
  const button = find(within, ".invite button");
  field.value = new URL(`online.html?room=${encodeURIComponent(room)}`, location.href).href;
  button.onclick = async () => {
    setText(button, (await copyField(field)) ? "Copied" : "Now copy it");
    setTimeout(() => setText(button, "Copy link"), COPIED_MS);
  };
}
