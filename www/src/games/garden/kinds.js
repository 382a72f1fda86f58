// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

const SPROUT = "M11 22v-8C5 14 2 11 2 5c5 0 9 2 10 6 1-5 4-8 10-8 0 7-3 10-9 11v8z";
const FLAG = "M4 2h2.5v20H4zm3.5 1L21 8 7.5 13z";
const SKULL =
  "M12 2a9 9 0 0 0-6 16v4h12v-4a9 9 0 0 0-6-16zM8.5 9a2.2 2.2 0 1 1-.01 0zm7 0a2.2 2.2 0 1 1-.01 0z";

/** @type {import("../../registry.js").Game["kinds"]} */
export const kinds = {
  gamestart: { beat: 3, icon: SPROUT },
  gameover: { beat: 6, icon: "M12 2l11 10h-3v10H4V12H1zm-2 12v6h4v-6z" },
  takeover: { beat: 7, icon: PAD },
  // A flask
  breed: { beat: 4, icon: "M8 2h8v2h-1v5l7 11-1 2H3l-1-2L9 9V4H8zm3 2v6l-2 3h6l-2-3V4z" },
  // A price tag
  shop: { beat: 1, icon: "M2 2h10l10 10-10 10L2 12zm5 3a2 2 0 1 0 .01 0z" },
  compost: { icon: "M3 4h6V2h6v2h6v3H3zm2 5h14l-2 13H7z" },
  // A target
  trial: {
    beat: 1,
    icon: "M12 2a10 10 0 1 0 .01 0zm0 3a7 7 0 1 0 .01 0zm0 3.5a3.5 3.5 0 1 0 .01 0z",
  },
  begin: { beat: 5, icon: SPROUT },
  wave: { icon: SKULL },
  huge: { beat: 5, icon: FLAG },
  felled: { icon: SKULL },
  // A bitten leaf
  eaten: { icon: "M3 21C2 9 8 3 17 3a4 4 0 0 0 1 5 4 4 0 0 0 3 4c-3 7-9 10-18 9z" },
  barrow: { beat: 4, icon: "M1 5h3l2 2h17l-5 8H8L3 7H1zm16 11a3 3 0 1 0 .01 0zM7 16h2v6H7z" },
};
