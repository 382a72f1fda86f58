// Frame times of Zappy in the player: the usual match, and a large world with a crowd.
// It fails if a budget is missed. An argument names a replay to use in place of the large one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, tickreel } from "../harness/cli.js";
import { serve } from "../harness/site.js";
import { inNewBrowser, timeFrames } from "./measure.js";

const PLAY_SECONDS = 10;
const TEAMS = Array.from({ length: 32 }, (_, team) => `team${team}`);

const FOLLOW = [".squads .token", ".pursue"];

/** @param {string[]} options */
function record(...options) {
  const path = join(scratch, "match.replay");
  tickreel("match", "zappy", "--seed", "1", "--out", path, ...options);
  return readFileSync(path);
}

const [given] = process.argv.slice(2);
const site = await serve();
site.files.set("usual", record());
site.files.set(
  "large",
  given ? readFileSync(given) : record("-x", "200", "-y", "200", "--ticks", "4000", "-n", ...TEAMS),
);

/**
 * Plays from the middle of a match.
 * @param {string} name
 * @param {string} what
 * @param {string[]} clicks
 */
function frames(name, what, clicks) {
  return inNewBrowser(async (page) => {
    await page.goto(site.url);
    const player = await page.evaluateHandle(async (name) => {
      document.body.innerHTML = `<tickreel-player src="${name}" fill style="position: fixed; inset: 0">`;
      const player = /** @type {import("../src/player.js").TickreelPlayer} */ (
        document.body.firstChild
      );
      await player.verified;
      await player.seek(player.ticks / 2);
      return player;
    }, name);
    for (const selector of clicks) {
      // The panels fill a moment after a seek, and a locator's wait misses changes in a shadow root.
      await page.waitForSelector(`tickreel-player >>> ${selector}`, { visible: true });
      await page.click(`tickreel-player >>> ${selector}`);
    }
    await player.evaluate((player) => player.play());
    await timeFrames(page, what, PLAY_SECONDS);
  });
}

const large = given ?? "192 players on 200 by 200 tiles";
await frames("usual", "the usual match", []);
await frames("usual", "following a player, with its transcript", FOLLOW);
await frames("large", large, []);
await frames("large", `following one of ${large}`, FOLLOW);
site.close();
