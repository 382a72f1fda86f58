// The player's panels for a realm, whose leaderboard takes the observatory's place.

import { find, make, setText } from "../../dom.js";
import { percent } from "../../figures.js";
import { figures } from "./contest.js";
import { leaderboard } from "./leaderboard.js";
import { fillResults } from "./results.js";

/**
 * @param {import("../../reel.js").Reel} reel
 * @param {ParentNode} parts
 * @param {import("./answers.js").Contest} first
 * @returns {import("../../registry.js").Panels}
 */
export function realmPanels(reel, parts, first) {
  const [headline, results] = [find(parts, ".census"), find(parts, ".epitaph")];
  const [billing, tally, board] = [make("p", "billing"), figures(first), leaderboard()];
  headline.replaceChildren(billing, tally.element);
  return {
    headline,
    results,
    scoreboard: board.element,
    guide: find(parts, ".primer"),
    mark: () => "",
    update() {
      const status = /** @type {import("./answers.js").Status} */ (reel.standings());
      const contest = status.contest ?? first;
      const colonies = contest.realm?.colonies ?? [];
      const leader = colonies.find(({ share }) => share > 0);
      tally.show(contest);
      board.show(colonies);
      // The isolates keep a name that reads from right to left from reordering the rest.
      const lead = leader ? `: \u2068${leader.name}\u2069 leads with ${percent(leader.share)}` : "";
      setText(billing, contest.title + lead);
      if (reel.tick !== reel.info.ticks) return;
      fillResults(results, status, (question) => JSON.parse(reel.session.ask(question)));
    },
  };
}
