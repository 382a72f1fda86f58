// What the Arcade keeps in IndexedDB, and how it does without.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { hostFolder } from "../harness/host.js";
import {
  begin,
  checked,
  click,
  download,
  newTab,
  page,
  paused,
  played,
  press,
  shown,
  SITE,
  stopClock,
  stored,
  text,
  tick,
  ticks,
  until,
  useArcade,
  visit,
} from "./arcade-driver.js";

useArcade();
let host;
before(async () => (host = await hostFolder(SITE)));
after(() => host.close());

/** In steps of a save, each of which is given the time to be stored that it has in real play. */
async function playSaves(count) {
  for (let n = 0; n < count; n++) {
    await ticks(48);
    await stored();
  }
}

async function reopen(query = "") {
  await newTab();
  await stopClock();
  await visit(query);
}

test("a tab that dies without warning loses under two seconds, and the game resumes", async () => {
  await begin();
  await page.keyboard.down("Space");
  await playSaves(24);
  await ticks(40);
  const before = await played();
  const hash = before.state(1152).hash;
  assert.equal((await stored()).parts.length, 4, "its settled parts are not written again");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new Error("this tab is dead");
    };
  });
  await page.close();

  await reopen();
  assert.deepEqual([before.ticks, await tick(), await paused()], [1192, 1152, true]);
  assert.match(await text(".pause"), /At 0:48.*seed 7/);
  await click(".pause .primary");
  await ticks(1440);
  const game = await played();
  assert.deepEqual([game.reason, game.state(1152).hash], ["complete", hash]);
  await until(async () => (await stored()).games[0].state === "finished");
  const { version, games, usage } = await stored();
  assert.deepEqual([version, games.length], [3, 1]);
  assert.deepEqual([usage[0].counts.games, usage[0].counts.seconds], [1, 108]);
});

test("a game that is left, or is not the one in the address, waits in the menu", async () => {
  await begin("seed=7&mode=commander");
  await press("Space");
  await ticks(108);
  await until(async () => (await stored()).games[0]?.seconds === 4.5);
  await reopen("seed=8");
  await click(".recent .primary");
  await click(".pause .primary");
  assert.equal(await text(".go span"), "Play turn 2");
  await press("Escape");
  await click(".pause [data-go=leave]");
  await shown(".recent li");
  await reopen();
  assert.match(await text(".recent li"), /Command · Easy · arena · 0:04 · seed 7/);
  assert.equal(await tick(), 0);
});

test("two tabs that play on from one game keep two whole games", async () => {
  await begin();
  await playSaves(12);
  const first = page;
  await reopen();
  await click(".pause .primary");
  await playSaves(2);
  await press("Escape");
  await first.bringToFront();
  await click(".pause .primary", first);
  for (let n = 0; n < 3; n++) {
    await first.evaluate(() => [0, ...Array(48).fill(1000 / 24)].forEach(window.frame));
    await stored(first);
  }

  await reopen("seed=1");
  const lengths = [];
  for (const row of [1, 2]) {
    await click(".recent li:last-child .primary");
    await shown(".dialog.pause");
    lengths[row] = (await played()).ticks;
    await click(".pause [data-go=leave]");
  }
  assert.deepEqual(lengths.slice(1), [672, 720]);
});

test("finished games give recent games, best scores and statistics, which can be deleted", async () => {
  const results = [];
  for (const seed of [1, 2]) {
    await begin(`seed=${seed}`);
    await ticks(2592);
    results.push(await played());
    await until(async () => (await stored()).usage[0].counts.finished === seed);
  }
  await click(".review [data-go=leave]");
  const best = results[1].margin > results[0].margin ? results[1] : results[0];
  assert.match(await text(".recent ul"), /seed 2 .* seed 1 /);
  const deaths = results[0].seats[0].deaths + results[1].seats[0].deaths;
  assert.match(await text(".usage dl"), /Games started 2 Played to the end 2 Time played 3:36 /);
  assert.match(await text(".usage dl"), new RegExp(`Deaths ${deaths} `));
  await click(".best .labelled");
  assert.equal(checked((await download(".save-replay")).bytes).id, best.id);

  await click(".review [data-go=leave]");
  await click(".best .forget");
  assert.equal((await stored()).games.length, 2, "one press deletes nothing");
  await click(".best .forget");
  await shown(".best .none");
  assert.equal((await stored()).games.length, 1);
  await click(".usage button");
  await click(".usage button");
  await shown(".usage .none");
  const { games, parts } = await stored();
  assert.deepEqual([games, parts], [[], []]);
});

test("only the newest 50 games are kept, and any that holds a best score", async () => {
  await begin();
  await ticks(2592);
  await shown(".review");
  for (let n = 0; n < 52; n++) {
    await page.evaluate(() => window.arcade.start());
    await ticks(1);
  }
  await press("Escape");
  const { games, parts, best } = await stored();
  assert.equal(games.length, 51);
  assert.ok(games.some(({ id }) => id === best[0].id));
  assert.equal(new Set(parts.map(([id]) => id)).size, 51);
});

async function playsOnAndSays(message) {
  await page.evaluate(() => window.arcade.start());
  await ticks(100);
  await until(async () => message.test(await text(".toast p")));
  await ticks(100);
  await press("Escape");
  await click("[data-go=end]");
  assert.equal(checked((await download(".save-replay")).bytes).ticks, 200);
}

test("if storage is refused, play goes on and says so", async () => {
  await page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  await stopClock();
  await visit();
  await playsOnAndSays(/Storage is refused here, so games are not being saved/);
});

test("if storage never answers, play goes on and says so", async () => {
  await page.evaluateOnNewDocument(() => (IDBFactory.prototype.open = () => ({})));
  await stopClock();
  await visit();
  await playsOnAndSays(/Storage is refused/);
});

test("if storage is full, play goes on and says so", async () => {
  const session = await page.createCDPSession();
  await stopClock();
  await visit("", `${host.url}arcade.html`);
  const origin = new URL(host.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playsOnAndSays(/storage is full, so games are not being saved/);
});

test("what a newer Arcade stored is left alone", async () => {
  await begin();
  await playSaves(1);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("tickreel", 99);
        request.onsuccess = () => resolve(request.result.close());
      }),
  );
  const before = await stored();
  await reopen();
  await playsOnAndSays(/stored by a newer Arcade/);
  assert.deepEqual([before.version, before.games.length, await stored()], [99, 1, before]);
});
