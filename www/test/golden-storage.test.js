// What release 0.1 left in a browser after some play, which every later one must still open.
// The dump is never recorded again: if a test here fails, the Arcade needs a migration.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  checked,
  click,
  download,
  each,
  onDisk,
  page,
  paused,
  played,
  press,
  shown,
  stopClock,
  stored,
  text,
  tick,
  ticks,
  until,
  useArcade,
  visit,
} from "./arcade-driver.js";
import { startServer } from "./online-driver.js";

useArcade();

const dump = JSON.parse(readFileSync("../replays/golden-files/browser-storage.json", "utf8"));
const recordsOf = (store) => dump.indexedDB.stores[store].records;
const valueAt = (store, key) => recordsOf(store).find((one) => `${one.key}` === `${key}`).value;

/** Fills the storage of a page's origin from the dump, with none of the Arcade's code. */
async function restore(address = onDisk("icon.svg")) {
  await page.goto(address);
  await page.evaluate(async ({ indexedDB: { name, version, stores }, ...others }) => {
    for (const [area, items] of Object.entries(others)) Object.assign(window[area], items);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const { key, value } of records) {
          const bytes =
            value.Uint8Array && Uint8Array.from(atob(value.Uint8Array), (one) => one.charCodeAt(0));
          store.put(bytes ?? value, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }, dump);
  await stopClock();
}

/** The seed names no stored game, so none is resumed unasked. */
async function openMenu(game) {
  await restore();
  await visit(`game=${game}&seed=1000`);
  await shown(".recent li");
}

async function leave() {
  await click("[data-go=leave]");
  await shown(".recent li");
}

/** Presses the first button in the row of a list that says these words. */
async function choose(list, words) {
  const rows = await each(`${list} li`, (all) => all.map((row) => row.textContent));
  const place = rows.findIndex((row) => row.includes(words));
  assert.ok(place >= 0, `no row says "${words}": ${rows}`);
  await click(`${list} li:nth-child(${place + 1}) .labelled`);
}

const ending = (game) => [game.ticks, game.state().hash];
const field = (name) =>
  page.$eval(`>>> [name=${name}]`, (one) => (one.type === "checkbox" ? one.checked : one.value));
const openLevels = () => each(".levels input:enabled", (all) => all.map(({ value }) => value));

/** From the dialog of a game that has been resumed. One that waits has a button to go on by. */
async function playOn([at, hash, button]) {
  await shown(".dialog.pause");
  assert.deepEqual([await paused(), ending(await played())], [true, [at, hash]]);
  await click(".pause .primary");
  if (button) await click(button);
  await ticks(24);
  const game = await played();
  assert.ok(game.ticks > at, "it stood still");
  assert.equal(game.state(at).hash, hash);
  await press("KeyP");
}

/** For each game: its best score and one that was left, by their words and their last tick and hash. */
const GAMES = {
  deathmatch: {
    best: ["Lost by 10, with 0 frags and 0 deaths", 2592, "e048f6c9"],
    left: ["Command · Normal · arena", 108, "cef4ee97", ".go"],
    usage: /Games started 2 Take-overs 1 Played to the end 1 Time played 1:55 .*Shots fired 153/,
  },
  gospers: {
    best: ["First Garden completed in 0:38, with 170 mana", 924, "285a7d8e"],
    left: ["Creative · lawn.map", 60, "fc957f61"],
    usage: /Games started 2 Played to the end 1 Time played 0:41 Gospers born 185/,
  },
  zappy: {
    best: ["Starved at level 1, with 10 points", 1513, "ccac9a8a"],
    left: ["At level 1, with 30 points", 106, "8f5ff4cd"],
    usage: /Games started 2 Played to the end 1 Time played 0:46 .*Food found 2/,
  },
  protozoa: {
    best: ["Reached the light, at size 117", 999, "6997fbd0"],
    left: ["Drifting, at size 117", 60, "50df005f"],
    usage: /Games started 2 Played to the end 1 Time played 0:35 Lights reached 1 Meals 5/,
  },
  garden: {
    best: ["Won, with 3 of 3 barrows unused", 3592, "fa305386"],
    left: ["In the lab, with 6 MC", 3, "aade22cc", ".begin"],
    usage: /Games started 2 Played to the end 1 Time played 1:15 Levels won 1 .*Zombies felled 14/,
  },
};

for (const [game, { best, left, usage }] of Object.entries(GAMES)) {
  test(`${game} has its statistics, a best score to watch, and a game to play on`, async () => {
    await openMenu(game);
    assert.match(await text(".usage dl"), usage);
    assert.ok((await text(".recent ul")).includes(best[0]));

    await choose(".best", best[0]);
    const player = await shown(".review tickreel-player");
    const watched = await player.evaluate(async (player) => {
      const { state } = await player.verified;
      await player.seek(player.ticks);
      return [state, player.tick, player.hash];
    });
    assert.deepEqual(watched, ["verified", ...best.slice(1)]);
    const saved = checked((await download(".save-replay")).bytes);
    assert.deepEqual([saved.reason, ...ending(saved)], ["complete", ...best.slice(1)]);
    await leave();

    await choose(".recent", left[0]);
    await playOn(left.slice(1));
    await leave();
    // What is played now is added to what there was.
    const { games, usage: counts } = await stored();
    assert.equal(games.length, recordsOf("games").length);
    const { seconds } = counts.find((one) => one.game === game).counts;
    assert.ok(seconds > valueAt("usage", game).counts.seconds);
  });
}

test("the game whose tab was closed opens by itself", async () => {
  await restore();
  await visit();
  assert.match(await text(".pause"), /Flowerpots · seed 562939/);
  assert.deepEqual([await paused(), await tick()], [true, 3]);
});

test("a take-over plays on under its parent, with the options and the keys that were set", async () => {
  await openMenu("deathmatch");
  const answers = await each(".questions :checked", (all) => all.map(({ value }) => value));
  assert.deepEqual(answers, ["deathmatch", "commander", "normal", "blue", "arena"]);
  await click(".masthead [data-dialog=options]");
  const options = {
    name: "Zoë",
    sound: false,
    volume: "55",
    firstPerson: true,
    sensitivity: "300",
    camera: "whole",
    assist: false,
    gentle: true,
    theme: "dark",
  };
  for (const [name, value] of Object.entries(options)) assert.equal(await field(name), value, name);
  await shown("[aria-label='Fire, key: T']");
  await shown("[aria-label='Speak to all, or to one, key: none']");
  await press("Escape");
  await shown(".box[data-theme=dark]");

  await choose(".recent", "RED-alpha, taken over at 1:28");
  await shown(".dialog.pause");
  assert.deepEqual(ending(await played()), [2174, "dd9feebc"]);
  await click(".pause .primary");
  await shown(".stage.eye");
  await page.keyboard.down("KeyT");
  await ticks(72);
  const game = await played();
  const id = "9d5d05bd9569ba31fec60e0bdf1219df6569d494ea1009b69f7cae8f5d765e91";
  assert.deepEqual(game.parent, { id, tick: 2112, seat: 0 });
  assert.ok(game.state().cogs[0].shots_fired > game.state(2174).cogs[0].shots_fired);
});

test("Gospers has its mission done, and a map and a world on the shelf that both open", async () => {
  await openMenu("gospers");
  await click("[name=mode][value=mission]");
  assert.equal(await text(".levels label:has(.done)"), "First Garden , completed");
  await click("[name=mode][value=creative]");
  for (const name of ["Eden.map", "Eden.world"]) {
    await click(".own .labelled");
    // The shelf is listed anew, by the time that a later reading is answered.
    await stored();
    const { bytes } = await download(`[aria-label='Download ${name}']`);
    assert.equal(`${bytes}`, valueAt("texts", ["gospers", name]));
    await click(`[aria-label='Open ${name}']`);
    await until(async () => (await text(".own .labelled")) === name);
  }
  await click(".start");
  assert.equal(await text(".tally strong"), "38");
  await ticks(2);
  const { width, height } = await played();
  assert.deepEqual([width, height], [24, 16]);
});

test("Protozoa has its second level open, at the size that the cell had grown to", async () => {
  await openMenu("protozoa");
  assert.deepEqual(await openLevels(), ["first-light", "tints"]);
  assert.equal(await text(".levels label:has(.done)"), "First light , completed");
  await click(".start");
  assert.match(await text(".get-ready"), /^Tints/);
  assert.equal(await text(".pulse small"), "117 of 117");
});

test("Garden has its second level open, with the plants that were bred, and exports its save", async () => {
  await openMenu("garden");
  assert.deepEqual(await openLevels(), ["first-shoots", "flowerpots"]);
  const { plants } = JSON.parse((await download(".export")).bytes).nursery;
  const bred = JSON.parse(valueAt("progress", "garden")).nursery.plants;
  assert.deepEqual(...[plants, bred].map((all) => all.map(({ id, genome }) => [id, genome])));
  await click(".start");
  await ticks(2);
  assert.equal(await text(".purse"), "6 MC");
  assert.deepEqual(
    (await played()).tray.map(({ genome }) => genome),
    bred.slice(1).map(({ genome }) => genome),
  );
});

test("online, the account is signed in, and the tab asks for its seat by the same key", async (t) => {
  const server = await startServer(t, "--realms", "none");
  await restore(`${server.url}icon.svg`);
  // This server never gave the token and would end the session, so it is not told.
  await page.evaluateOnNewDocument(() => {
    const [{ fetch }, sent] = [window, (window.sent = {})];
    window.fetch = (address, options) => {
      if (!options?.headers?.has("authorization")) return fetch(address, options);
      sent.authorization = options.headers.get("authorization");
      return Promise.resolve(Response.json([]));
    };
    WebSocket.prototype.send = (message) => (sent.hello ??= JSON.parse(message));
  });
  await page.goto(`${server.url}online.html`);
  assert.equal(await text(".me"), "Zoe");
  await click("[data-level=salt]");
  await until(() => page.evaluate(() => "hello" in window.sent));

  const { authorization, hello } = await page.evaluate(() => window.sent);
  const { token } = JSON.parse(dump.localStorage["tickreel.session"]);
  assert.deepEqual(
    [authorization, hello.token, hello.key, hello.name],
    [`Bearer ${token}`, token, dump.sessionStorage["tickreel.key"], "Zoë"],
  );
});
