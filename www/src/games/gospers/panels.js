// The player's panels for Gospers.

import { make } from "../../dom.js";
import { observatory } from "./observatory.js";

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel) {
  const study = observatory({ ask: (q) => JSON.parse(reel.session.ask(q)), onChange() {} });
  const blank = () => make("div", "");
  const [headline, dossier, results, guide] = [blank(), blank(), blank(), blank()];
  const { element: scoreboard, update, mark } = study;
  return { headline, scoreboard, dossier, results, guide, caption: blank, update, mark };
}
