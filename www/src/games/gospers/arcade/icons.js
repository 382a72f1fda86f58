// A picture for any power, by what it does: a mission may make up its own.

import { TOOLS } from "./tools.js";

/** A light below this level is a shade. */
const DIM = 4;
const WAVES = "M3 8q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0";
const ofTool = (/** @type {string} */ wanted) => TOOLS.find(({ name }) => name === wanted)?.icon;

/** Paths to stroke, on a grid of 24. */
const ICONS = new Map(
  Object.entries({
    create: ofTool("create"),
    "create guard": "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
    "create watcher": "M2.5 12q9.5-12 19 0-9.5 12-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
    "create hound":
      "M12 12.5c-3 0-5.5 4-5.5 6s3 1 5.5 1 5.5 1 5.5-1-2.5-6-5.5-6zM4 9.5v2M9 5v2.5M15 5v2.5M20 9.5v2",
    "create raider": "M20 4v4L10 17l-3-3 9-10zM5 12l7 7m-3.5-3.5L4 20",
    "create settler": "M12 21v-9M12 14C7 14 4 11 4 7c5 0 8 2 8 7zm0-2c0-5 3-8 8-8 0 5-3 8-8 8z",
    copy: ofTool("copy"),
    smite: ofTool("remove"),
    feed: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
    infect: ofTool("infect"),
    cure: ofTool("cure"),
    ground: ofTool("ground"),
    "ground rock": "M3 5h18v14H3zM3 12h18M12 5v7m-4.5 0v7m9-7v7",
    "ground forest": "M12 3l5 7h-2.5l4.5 7H5l4.5-7H7zm0 14v4",
    "ground marsh": WAVES,
    "ground shallows": WAVES,
    "ground sea": WAVES,
    "over lava": "M12 3v18M4 7.5l16 9M20 7.5l-16 9M9.5 4.5 12 7l2.5-2.5m-5 15L12 17l2.5 2.5",
    "over rock": "M12 3l2 5.5L20 6l-3 5.5 4 4-6 .5-1 5-3-4.5L5 19l2-6-4-3.5L9 9z",
    "over sea": "M2 9h20M4 9v10m16-10v10M4 19a8 7 0 0 1 16 0M7 9V6m5 3V6m5 3V6",
    "light dim": "M19.5 14.5A8 8 0 1 1 9.5 4.5a7.5 7.5 0 0 0 10 10z",
    light:
      "M12 8a4 4 0 1 0 .01 0zM12 2.5v2m0 15v2M2.5 12h2m15 0h2M5 5l1.5 1.5m11 11L19 19M19 5l-1.5 1.5m-11 11L5 19",
    call: "M6 21V4h13l-3 4.5 3 4.5H6",
  }),
);

/** @param {import("../answers.js").Power} power */
export function iconOf({ act: { does, kind, ground, over, amount } }) {
  const variety = kind ?? ground ?? (amount < DIM ? "dim" : "");
  // A power that clears one ground away is known by that, and not by what it leaves.
  const names = [`${does} ${variety}`, `over ${over[0]}`, does];
  return names.map((name) => ICONS.get(name)).find(Boolean) ?? "";
}
