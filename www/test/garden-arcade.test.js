// Garden in the Arcade, bred and played with a real mouse, finger, keys and gamepad, and taken over.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { seriousFindings } from "../harness/axe.js";
import { scratch, tickreel } from "../harness/cli.js";
import {
  begin,
  checked,
  click,
  download,
  each,
  onPicture,
  page,
  PHONE,
  played,
  plugPad,
  press,
  replayBytes,
  setPad,
  shown,
  stopClock,
  stored,
  text,
  until,
  upload,
  useArcade,
  visit,
  wait,
} from "./arcade-driver.js";

useArcade();

const VETERAN = resolve("../replays/golden-files/veteran.garden");

const part = (key) => `[data-part="${key}"]`;
const save = async () => JSON.parse((await stored()).progress[0] ?? "null")?.nursery;
const tile = (lane, column) => onPicture([160 + 100 * column, 154 + 108 * lane]);
const deeds = (game) => game.events().filter(({ kind }) => kind === "deed");

/** Presses each part of the lab in turn, and then lets the command go through. */
async function use(...keys) {
  for (const key of keys) await click(part(key));
  await wait(1);
}

/** Opens the lab of the example level, which has every tool. */
async function sandbox() {
  await stopClock();
  await visit("game=garden&seed=1");
  await upload(".dialog [type=file]", resolve("../examples/garden-gauntlet.toml"));
  await shown(".unload");
  await click(".start");
  await wait(1);
}

test("real clicks breed a plant, win the first level with it, and lead on with it saved", async () => {
  await begin("game=garden&seed=3");
  await use("plant 1", "plant 3", "use");
  assert.match(await text(".word"), /^You have .*Pipper #4\.$/);
  assert.match(await text(".stats"), /Before #1 Before #3 After #4 Cost in sun 90 50 \d+ \+/);
  assert.equal(await text(".purse"), "3 MC");
  assert.deepEqual(await seriousFindings(page), []);
  await use("tray 1");
  await click(".begin");
  await wait(1);

  // The tray is now the daisy, the stump and the new plant.
  const sowings = [
    [1, 2, 0],
    [1, 1, 0],
    [3, 2, 2],
    [3, 1, 2],
    [3, 3, 2],
    [1, 3, 0],
    [3, 1, 3],
    [3, 2, 3],
    [3, 3, 3],
  ];
  const isUnready = async (selector) =>
    (await shown(selector)).evaluate((it) => it.matches(".unready"));
  for (const [packet, lane, column] of sowings) {
    const card = `[data-command=packet${packet}]`;
    while (await isUnready(card)) await wait(10);
    await click(card);
    await page.mouse.click(...(await tile(lane, column)));
    await wait(1);
  }
  assert.deepEqual(await seriousFindings(page), []);
  await press("Period", "Period", "Period");
  let bytes;
  while ((await text(".level-title b")) === "First Shoots") {
    bytes = await replayBytes();
    await wait(3);
  }

  const game = checked(bytes);
  const [{ tool, outputs }] = deeds(game);
  assert.deepEqual([game.won, game.barrows, tool], [true, 3, "combine"]);
  assert.deepEqual([game.tray[2].genome, game.tray[2].planted], [outputs[0].genome, 6]);
  assert.equal(await text(".level-title"), "Flowerpots In the lab, with 7 MC");
  assert.match(await text(".welcome"), /^First Shoots won: 160 points\. .* This level pays 4 MC/);
  await until(async () => (await save())?.won.length === 1);
  assert.equal((await save()).plants[3].genome, outputs[0].genome);
});

test("the first lab's banner has its hint and says what MC is, and its shop marks what is owned", async () => {
  await begin("game=garden&seed=3");
  await wait(1);
  assert.match(await text(".welcome"), /^Breed something, .* MC is modification currency/);
  await use("Shop");
  const tags = () => each(".wares small", (all) => all.map((tag) => tag.textContent));
  const [first, ...rest] = await tags();
  assert.match(first, /^[\d.]+ MC$/);
  assert.deepEqual(rest, ["owned", "owned", "owned"]);
  await use("buy");
  assert.deepEqual(await tags(), ["owned", ...rest]);
});

test("every tool works from the lab's screen, at its cost, and what is previewed is what comes", async () => {
  await sandbox();
  const choose = async (tool, ...plants) => {
    await use(`tool ${tool}`);
    for (const key of await each(".specimens .specimen[aria-pressed=true]", (all) =>
      all.map((it) => it.dataset.part),
    ))
      await use(key);
    await use(...plants.map((id) => `plant ${id}`));
  };
  const uses = [
    ["remove", [1], ["parent 0 t"], "t=pod b=leaf"],
    [
      "add",
      [3, 1],
      ["parent 1 t", "parent 1 tt", "parent 0 t", "site tf"],
      "t=trunk tf=stalk tft=pod f=bark",
    ],
    ["swap", [1, 3], ["parent 0 b", "parent 1 f"], "t=stalk tt=pod b=bark"],
    ["swap_places", [2, 3], ["parent 1 f"], "t=stalk tt=bloom f=bark"],
    [
      "create",
      [],
      ["dock vine", "dock jaw", "tree ", "slot u", "dock tuber"],
      "t=vine tt=jaw u=tuber",
    ],
    [
      "create",
      [2],
      ["tree u", "cut", "parent 0 ", "site b"],
      "t=stalk tt=bloom f=leaf b=vine bt=jaw",
    ],
    ["allelic_crossover", [1, 3], []],
    ["categoric_crossover", [1, 2], []],
    ["combine", [2, 1], []],
    ["random_deletion", [2], []],
    ["random_mutation", [3], []],
    ["batch_mutation", [1], ["More"]],
    ["batch_controlled_mutation", [1], ["parent 0 tt"]],
  ];
  const offspring = () =>
    each("[data-part^='offspring 0']", (all) => all.map((it) => it.ariaLabel));
  for (const [tool, plants, picks, recipe] of uses) {
    await choose(tool, ...plants);
    await use(...picks);
    const preview = await offspring();
    await use("use");
    assert.deepEqual(preview, recipe ? await offspring() : [], tool);
  }
  const made = deeds(await played());
  assert.deepEqual(
    made.map(({ tool, quarters }) => [tool, quarters / 4]),
    uses.map(([tool], n) => [tool, [1.5, 2, 0.25, 1.5, 10, 10, 1, 1, 1, 1, 1, 3, 5][n]]),
  );
  assert.deepEqual(
    made.slice(0, 6).map(({ outputs }) => outputs[0].genome),
    uses.slice(0, 6).map((it) => it[3]),
  );

  await choose("remove", 3);
  await use("parent 0 t", "parent 0 f", "use");
  assert.equal(await text(".word"), "A plant needs at least one gene.");
  assert.equal(await text(".purse"), "21.75 MC");
  assert.equal(await save(), undefined, "a level of one's own saves nothing");
});

test("keys alone pick genes, breed and sow, and so does a gamepad", async () => {
  await plugPad();
  await sandbox();
  const focused = () =>
    page.evaluate(() =>
      window.arcade.shadowRoot.activeElement?.matches(".begin")
        ? "begin"
        : window.arcade.shadowRoot.activeElement?.dataset.part,
    );
  const tabTo = async (key) => {
    for (let tabs = 0; (await focused()) !== key; tabs++) {
      assert.ok(tabs < 80, `${key} cannot be reached`);
      await press("Tab");
    }
  };
  await tabTo("plant 1");
  await press("Enter");
  await tabTo("tool remove");
  await press("Space");
  await tabTo("parent 0 ");
  await press("ArrowUp", "ArrowUp");
  assert.match(await text(".word"), /^Pod: Shoots peas/);
  await press("Enter");
  assert.equal(await focused(), "parent 0 tt");
  await tabTo("use");
  await press("Enter");
  await wait(1);
  await tabTo("begin");
  await press("Enter");
  await wait(1);
  await press("Space", "Digit4", "ArrowRight", "ArrowDown", "Enter");
  await wait(1);

  const [A, RB, RIGHT] = [0, 5, 15];
  for (const button of [RB, RIGHT, A].flatMap((button) => [button, -1])) {
    await setPad({ button });
    await wait(1);
  }
  const game = await played();
  assert.equal(game.tray[3].genome, "t=stalk b=leaf");
  assert.deepEqual(
    game.state().plants.map(({ tile, packet }) => [tile.lane, tile.column, packet]),
    [
      [3, 0, 3],
      [3, 1, 0],
    ],
  );
});

test("on a phone, a finger picks genes, tries the range, sows and digs, and is told why not", async () => {
  await page.setViewport(PHONE);
  await sandbox();
  const tap = async (...selectors) => {
    for (const selector of selectors) {
      const target = await shown(selector);
      // Puppeteer would not scroll to what is behind the button that pays.
      await target.evaluate((one) => one.scrollIntoView({ block: "nearest" }));
      await target.tap();
    }
    await wait(1);
  };
  await tap(...["tool swap", "plant 1", "plant 2", "parent 0 b", "parent 1 tt", "use"].map(part));
  assert.ok(await (await shown(".lab")).evaluate((lab) => lab.scrollWidth <= lab.clientWidth));
  await tap(part("try 0"));
  await wait(150);
  assert.match(
    await text(".range p"),
    /^Sunny Pipper, after 15 s: \d+ damage · 1 felled · 25 sun$/,
  );
  await tap(".back");
  await tap(".begin");
  await wait(1);
  const touch = async (command, lane, column) => {
    await tap(`[data-command=${command}]`);
    await page.touchscreen.tap(...(await tile(lane, column)));
    await wait(1);
  };
  await touch("packet4", 0, 8);
  await touch("packet2", 4, 0);
  await touch("spade", 4, 0);
  await touch("packet1", 0, 8);
  assert.equal(await text(".banner"), "A plant grows there already.");
  assert.deepEqual(
    (await played()).state().plants.map(({ tile }) => tile),
    [{ lane: 0, column: 8 }],
  );
});

test("a plant shows its pedigree and its code, and a code grows a plant unless it is damaged", async () => {
  await sandbox();
  await use("plant 1", "plant 3", "use");
  await use("Study", "plant 4", "Graphs");
  assert.match(await text(".pedigree"), /#4 Combine Pipper #1 A starter Stump #3 A starter$/);
  const code = await (await shown(".coded input")).evaluate((field) => field.value);
  assert.equal(code, (await played()).tray[3].code);
  assert.deepEqual(await seriousFindings(page), []);
  await use("compost", "compost", "Shop");

  await (await shown(part("code"))).type(code.toLowerCase().slice(0, -1));
  assert.match(await text(".found"), /^This code fails its check/);
  await page.keyboard.type(code.at(-1));
  assert.deepEqual(await seriousFindings(page), []);
  await use("grow");
  const [bred, grown] = deeds(await played()).map(({ outputs }) => outputs[0]);
  assert.deepEqual([grown.genome, grown.id, grown.origin], [bred.genome, 5, "code"]);
});

test("progress is exported and imported, and a damaged save is refused and replaces nothing", async () => {
  await begin("game=garden&seed=3");
  await wait(1);
  assert.equal(await text(".welcome b"), "This level pays 4 MC to breed with.");
  await use("plant 1", "plant 3", "use");
  // It is stored though no more time passes.
  await until(async () => (await save())?.quarters === 12);
  await click("[data-command=pause]");
  await click(".pause [data-go=leave]");
  const mine = await download(".export");
  assert.equal(mine.bytes.toString(), (await stored()).progress[0]);

  const damaged = join(scratch, "damaged.garden");
  writeFileSync(damaged, readFileSync(VETERAN, "utf8").replace("pod", "jaw"));
  await upload(".progress [type=file]", damaged);
  await until(async () => /damaged.*checksum.*as it was/.test(await text(".progress")));
  await upload(".progress [type=file]", VETERAN);
  await shown(".replace");
  assert.equal((await save()).plants.length, 4);
  assert.deepEqual(await seriousFindings(page), []);
  await click(".replace");
  assert.equal(await text(".news"), "veteran.garden is imported.");
  assert.equal(await each(".levels input:enabled", (all) => all.length), 12);

  await click(".erase");
  await click(".erase");
  await until(async () => (await stored()).progress[0] === "");
  await until(async () => /erased/.test(await text(".news")));
  writeFileSync(mine.path, Buffer.from(`\ufeff${mine.bytes}`.replaceAll("\n", "\r\n"), "utf16le"));
  await upload(".progress [type=file]", mine.path);
  await until(async () => (await stored()).progress[0] !== "");
  assert.deepEqual(await save(), JSON.parse(mine.bytes).nursery);
});

test("a replay shows the breeding, and can be taken over in the lab", async () => {
  tickreel("match", "garden", "--level", "1", "--seed", "1", "--out", "bot.replay");
  tickreel("export", "bot.replay", "--out", "bot.html");
  const parent = checked(readFileSync(join(scratch, "bot.replay")));
  const [first, second] = deeds(parent);
  await stopClock();
  await page.goto(`${pathToFileURL(join(scratch, "bot.html"))}`);
  await page.$eval("tickreel-player", (player) => (window.player = player).verified);
  await page.evaluate((at) => window.player.seek(at), second.tick - 1);
  assert.match(
    await text(".commentary"),
    new RegExp(`#${first.outputs[0].id}.*, for ${first.quarters / 4} MC`),
  );
  assert.match(await text(".packets"), /^Pipper 90 sun GDN-2M0NG-C55AW/);
  assert.deepEqual(await seriousFindings(page), []);

  await click(".row .take");
  await (await shown(".lab")).evaluate((lab) => void (window.arcade = lab.getRootNode().host));
  assert.match(await text(".court .level-title"), /not saved$/);
  await use("plant 1", "plant 3", "use");
  const game = await played();
  assert.deepEqual(game.parent, { id: parent.id, tick: second.tick - 1, seat: 0 });
  assert.deepEqual(
    deeds(game)
      .map(({ inputs }) => inputs.map(({ id }) => id))
      .at(-1),
    [1, 3],
  );
});
