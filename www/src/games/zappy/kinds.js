// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

const EGG = "M12 2C8 2 4.5 9 4.5 14.5a7.5 7.5 0 0 0 15 0C19.5 9 16 2 12 2z";
const RING = "M12 2a10 10 0 1 0 .01 0zm0 3a7 7 0 1 1-.01 0z";
const CIRCLE = `${RING}m0 2.5L16.5 12 12 16.5 7.5 12z`;
const BROKEN = "M5 2.5l7 7 7-7L21.5 5l-7 7 7 7-2.5 2.5-7-7-7 7L2.5 19l7-7-7-7z";
const CHEVRON = "M12 4l10 9v6l-10-9-10 9v-6z";

/** @type {import("../../registry.js").Game["kinds"]} */
export const kinds = {
  // A flag
  gamestart: { beat: 5, icon: "M4 2h2.5v1H21l-4 5.5 4 5.5H6.5v8H4z" },
  // A cup
  gameover: {
    beat: 6,
    icon: "M6 2h12v2h4v3c0 3-2 5-5 5.5-1 1.5-2 2.2-3.5 2.5v3.5H18V22H6v-3.5h4.5V15C9 14.7 8 14 7 12.5 4 12 2 10 2 7V4h4z",
  },
  takeover: { beat: 7, icon: PAD },
  // A star
  lead: {
    beat: 4,
    icon: "M12 1.5l3.1 6.9 7.4.8-5.5 5 1.5 7.4L12 17.8l-6.5 3.8L7 14.2l-5.5-5 7.4-.8z",
  },
  level: { beat: 2, icon: "M12 2l9 7v5l-9-7-9 7V9zm0 8.5l9 7v5l-9-7-9 7v-5z" },
  rise: { icon: CHEVRON },
  ritual: { icon: CIRCLE },
  finale: { beat: 3, icon: CIRCLE },
  failure: { beat: 2, icon: BROKEN },
  fizzle: { icon: BROKEN },
  // A ghost
  death: {
    beat: 1,
    icon: "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zm5-14a1.8 1.8 0 1 0 .01 0zm6 0a1.8 1.8 0 1 0 .01 0z",
  },
  // A doorway
  leave: { icon: "M3 2h10v3H6v14h7v3H3zm13 4.5l6 5.5-6 5.5v-4H9v-3h7z" },
  // A cracked egg
  join: { icon: `${EGG}M5.5 11.5l3.5 2 3-3 3 3 3.5-2 .3 2.5-4.1 2.3-2.7-2.7-2.7 2.7L5.2 14z` },
  egg: { icon: EGG },
  push: { icon: "M2 3h5l7 9-7 9H2l7-9zm9 0h5l7 9-7 9h-5l7-9z" },
};
