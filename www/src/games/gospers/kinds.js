// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

/** @type {import("../../registry.js").Game["kinds"]} */
export const kinds = {
  // A seedling
  gamestart: {
    beat: 5,
    icon: "M11 22v-8C5 14 2 11 2 5c6 0 9 2 10 6 1-5 4-8 10-8 0 7-3 10-9 10v9z",
  },
  // An hourglass
  gameover: {
    beat: 6,
    icon: "M5 2h14v4l-5.5 6 5.5 6v4H5v-4l5.5-6L5 6zm2.5 2.5v.8L12 10l4.5-4.7v-.8z",
  },
  takeover: { beat: 7, icon: PAD },
  // A crown
  dominance: { beat: 4, icon: "M2 7l5 4 5-8 5 8 5-4-2 13H4zm10 6a2 2 0 1 0 .01 0z" },
  // A germ
  plague: {
    beat: 4,
    icon:
      "M10.5 1h3v3.6l2.7 1.1 2.5-2.5 2.1 2.1-2.5 2.5 1.1 2.7H23v3h-3.6l-1.1 2.7 2.5 2.5-2.1 2.1-2.5-2.5-2.7 1.1V23h-3v-3.6l-2.7-1.1-2.5 2.5-2.1-2.1 2.5-2.5-1.1-2.7H1v-3h3.6l1.1-2.7-2.5-2.5 2.1-2.1 2.5 2.5 2.7-1.1z" +
      "M10 8.5a1.7 1.7 0 1 0 .01 0zm4 4a1.5 1.5 0 1 0 .01 0z",
  },
  // A headstone
  extinction: {
    beat: 3,
    icon: "M5 19V9a7 7 0 0 1 14 0v10h3v3H2v-3zm3.5-10v2h7V9zm0 4v2h7v-2z",
  },
  // A heart
  recovery: { beat: 1, icon: "M12 21 3.5 12.5a5.5 5.5 0 0 1 8.5-7 5.5 5.5 0 0 1 8.5 7z" },
  // A fork in a branch
  lineage: { icon: "M10.5 22v-8.5L3 6l2.2-2.2L12 10.6l6.8-6.8L21 6l-7.5 7.5V22z" },
  // A spark
  power: { icon: "M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" },
  refusal: {
    icon: "M12 2a10 10 0 1 0 .01 0zM6 10.5h12v3H6z",
  },
};
