// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

// A headstone
const STONE = "M5 19V9a7 7 0 0 1 14 0v10h3v3H2v-3zm3.5-10v2h7V9zm0 4v2h7v-2z";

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
  extinction: { beat: 3, icon: STONE },
  losses: { beat: 2, icon: STONE },
  loss: { icon: STONE },
  // A skull
  wave: {
    beat: 4,
    icon: "M7 22v-4a9 9 0 1 1 10 0v4zm1.5-13.5a2.2 2.2 0 1 0 .01 0zm7 0a2.2 2.2 0 1 0 .01 0z",
  },
  // An eye
  sighting: { beat: 3, icon: "M1 12q11-15 22 0-11 15-22 0zm11-4a4 4 0 1 0 .01 0z" },
  // A bolt of lightning
  strike: { beat: 4, icon: "M14 1 4 14h6l-1 9 11-14h-7z" },
  // A flag
  goal: { beat: 5, icon: "M4 2h17l-4 6 4 6H7v8H4z" },
  // A bell
  tidings: { beat: 3, icon: "M2 18l3-4V9a7 7 0 0 1 14 0v5l3 4zm7 2h6a3 3 0 0 1-6 0z" },
  // A fan of shots
  pattern: {
    beat: 3,
    icon: "M12 1a3 3 0 1 0 .01 0zM4 5a3 3 0 1 0 .01 0zm16 0a3 3 0 1 0 .01 0zm-8 6 6 11H6z",
  },
  // Two rings
  alliance: {
    beat: 3,
    icon: "M8 5a7 7 0 1 0 .01 0zm0 3a4 4 0 1 0 .01 0zm8-3a7 7 0 1 0 .01 0zm0 3a4 4 0 1 0 .01 0z",
  },
  // An arrow at a door, going in and going out
  entry: { beat: 2, icon: "M2 10h7V5l8 7-8 7v-5H2zm16-7h4v18h-4z" },
  exit: { beat: 1, icon: "M2 3h4v18H2zm6 7h7V5l8 7-8 7v-5H8z" },
  // A cross
  repair: { beat: 1, icon: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z" },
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
