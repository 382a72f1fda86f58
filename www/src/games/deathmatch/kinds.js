// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

/** Beside a count of frags, since a skull on a thumbnail means that its cog is dead. */
export const SIGHTS =
  "M12 3a9 9 0 1 0 .01 0zm0 2.6a6.4 6.4 0 1 1-.01 0zm0 3.9a2.5 2.5 0 1 0 .01 0z" +
  "M10.8 0h2.4v3h-2.4zm0 21h2.4v3h-2.4zM0 10.8h3v2.4H0zm21 0h3v2.4h-3z";

/** The sign of a frag. */
const SKULL =
  "M12 2C6.5 2 3 5.5 3 10.5c0 3 1.5 5 4 6V22h2.6v-3H11v3h2v-3h1.4v3H17v-5.5c2.5-1 4-3 4-6C21 5.5 17.5 2 12 2z" +
  "M8.3 8.5a2.4 2.4 0 1 0 .01 0zm7.4 0a2.4 2.4 0 1 0 .01 0zM12 13.5l-1.4 2.7h2.8z";

/** @type {import("../../registry.js").Game["kinds"]} */
export const kinds = {
  gamestart: { beat: 5, icon: "M5 2h2.5v1.5H21L17 9l4 5.5H7.5V22H5z" },
  gameover: {
    beat: 6,
    icon: "M3 3h18v18H3zm1.5 1.5v5h5v-5zm10 0v5h5v-5zm-5 5v5h5v-5zm-5 5v5h5v-5zm10 0v5h5v-5z",
  },
  takeover: { beat: 7, icon: PAD },
  lead: { beat: 4, icon: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 11H4zm2 13h16v2.5H4z" },
  streak: { beat: 3, icon: "M15 1 4 14h6.5L9 23l11-13.5h-6.5z" },
  kill: { beat: 2, icon: SKULL },
  fallback: { beat: 1, icon: "M12 2 1 21.5h22zm-1.2 7h2.4v6.5h-2.4zm0 8h2.4v2.4h-2.4z" },
  medkit: { icon: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z" },
};
