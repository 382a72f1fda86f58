// The kinds of line in the commentary, with their icons.

import { PAD } from "../../parent.js";

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) => disc(x, y, radius) + disc(x, y, radius - 2.5);

const CELL = ring(12, 12, 10) + disc(12, 12, 3.5);
const LIGHT = "M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z";

/** @type {import("../../registry.js").Game["kinds"]} */
export const kinds = {
  gamestart: { beat: 5, icon: CELL },
  // A moon
  gameover: { beat: 4, icon: "M11 2a10 10 0 1 0 11 12A8.5 8.5 0 0 1 11 2z" },
  takeover: { beat: 7, icon: PAD },
  goal: { beat: 6, icon: LIGHT },
  join: { beat: 1, icon: CELL },
  leave: { icon: "M2 10.5h13V5l8 7-8 7v-5.5H2z" },
  merger: { beat: 3, icon: ring(12, 12, 11) + disc(8.5, 12, 2.8) + disc(15.5, 12, 2.8) },
  split: { beat: 3, icon: ring(6.5, 16.5, 6.5) + ring(17.5, 7, 6) },
  refusal: { icon: `${ring(12, 12, 10)}M7 10.5h10v3H7z` },
  win: { beat: 2, icon: disc(10, 13, 9) + disc(21, 4, 2.5) },
  death: { beat: 5, icon: disc(6, 7, 3.5) + disc(17, 6, 2.5) + disc(18, 16, 4) + disc(7, 18, 2.5) },
  way: { beat: 2, icon: "M3 2h4v20H3zm14 0h4v20h-4z" },
  shut: { icon: "M7.5 2h4v20h-4zm5 0h4v20h-4z" },
};
