// The same hashes at every tick: natively, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { recordedHashes } from "../harness/replay.js";
import { gameNamedIn } from "../src/catalogue.js";
import { browser, useBrowser } from "./browsers.js";

const golden = resolve("../replays/golden");
const expected = JSON.parse(readFileSync(join(golden, "expected.json")));

// A fresh match shows that the bundle agrees with the program that ships it.
tickreel("match", "deathmatch", "--map", "pool", "--seed", "77", "--out", "fresh.replay");
tickreel(
  "match",
  "gospers",
  "--size",
  "48x32",
  "--ticks",
  "600",
  "--seed",
  "77",
  "--out",
  "world.replay",
);
tickreel("match", "zappy", "--ticks", "2000", "--seed", "77", "--out", "race.replay");
tickreel("match", "protozoa", "--level", "wisp", "--seed", "77", "--out", "swim.replay");
tickreel("match", "garden", "--level", "sports-day", "--seed", "77", "--out", "lawn.replay");
const replays = [
  ...Object.keys(expected).map((name) => [name, join(golden, name)]),
  ["a fresh match", join(scratch, "fresh.replay")],
  ["a fresh world", join(scratch, "world.replay")],
  ["a fresh race", join(scratch, "race.replay")],
  ["a fresh swim", join(scratch, "swim.replay")],
  ["a fresh lawn", join(scratch, "lawn.replay")],
];

/** The address of a replay's page, which is written once for both browsers. */
function exported(path) {
  const file = join(scratch, `${basename(path)}.html`);
  if (!existsSync(file)) tickreel("export", path, "--out", file);
  return pathToFileURL(file).href;
}

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    let page, loaded;
    useBrowser(name, async () => (page = await browser.newPage()));

    /** Starting an engine takes longer than checking most replays, so those of one game share a page. */
    async function show(path) {
      const [address, bytes] = [exported(path), readFileSync(path)];
      const game = await gameNamedIn(bytes);
      if (loaded !== (loaded = game)) return page.goto(address);
      const src = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
      await page.$eval("tickreel-player", (player, src) => void (player.src = src), src);
    }

    for (const [title, path] of replays) {
      test(`${title} gives the native hashes`, async () => {
        await show(path);

        // The player compares every tick itself. Some are compared here too, out of order, so
        // that a player which checked nothing could not pass.
        const recorded = recordedHashes(readFileSync(path));
        const last = recorded.length - 1;
        const ticks = [last, 0, ...Array.from({ length: 40 }, (_, n) => (n * 7919) % last)];
        const { status, hashes } = await page.evaluate(async (ticks) => {
          const player = document.querySelector("tickreel-player");
          const hashes = [];
          for (const tick of ticks) hashes.push(await player.seek(tick).then(() => player.hash));
          return { status: await player.verified, hashes };
        }, ticks);

        assert.deepEqual(status, { state: "verified", tick: last, flaw: null });
        assert.deepEqual(
          hashes,
          ticks.map((tick) => recorded[tick]),
        );
        assert.equal(hashes[0], JSON.parse(tickreel("inspect", path, "--tick", `${last}`)).hash);
      });
    }

    test("the win of each of Protozoa's levels verifies, and ends on its native hash", async () => {
      const folder = resolve("../replays/solutions");
      const files = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
      assert.equal(files.length, 12);
      await show(join(scratch, "swim.replay"));
      for (const bytes of files) {
        const seen = await page.evaluate(async (base64) => {
          const player = document.querySelector("tickreel-player");
          player.setAttribute("src", `data:application/octet-stream;base64,${base64}`);
          const { state } = await player.verified;
          await player.seek(player.ticks);
          return [state, player.hash, player.shadowRoot.querySelector(".fates small").textContent];
        }, bytes.toString("base64"));
        assert.deepEqual(seen.slice(0, 2), ["verified", recordedHashes(bytes).at(-1)]);
        assert.match(seen[2], /^Travelled on/);
      }
    });
  });
}
