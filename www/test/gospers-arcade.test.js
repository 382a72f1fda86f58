// Creative, Arcade and Rogue, played with a real mouse, keys and fingers.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import { scratch } from "../harness/cli.js";
import {
  begin,
  click,
  download,
  frames,
  newTab,
  onDisk,
  page,
  paused,
  PHONE,
  played,
  plugPad,
  press,
  setPad,
  shown,
  stopClock,
  stored,
  text,
  tick,
  ticks,
  until,
  upload,
  useArcade,
  visit,
} from "./arcade-driver.js";

useArcade();

const SMALL = "game=gospers&seed=7&size=small";
const [WIDTH, HEIGHT] = [90, 60];

/** Where in the window the middle of a tile is, while all of the small map shows. */
async function onScreen(...tile) {
  const { x, y, width, height } = await (await shown(".court .stage")).boundingBox();
  const side = Math.min(width / WIDTH, height / HEIGHT);
  return [
    x + width / 2 + (tile[0] + 0.5 - WIDTH / 2) * side,
    y + height / 2 + (tile[1] + 0.5 - HEIGHT / 2) * side,
  ];
}

/** Begins Creative with time stopped. */
async function beginStopped() {
  await begin(SMALL);
  await press("Space");
  await frames(1, 60);
}

/** The powers in the game's replay, which must verify natively. */
async function powers() {
  await frames(3, 60);
  return (await played()).events().flatMap(({ power }) => power ?? []);
}

/** Which tile is at a point of the window, as a dab of the Levels brush there finds. */
async function tileAt(point, level) {
  await click("[data-command=levels]");
  await (await shown("[name=level]")).evaluate((one, level) => (one.value = level), level);
  await (page.viewport().hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  const { x, y } = (await powers()).at(-1).set_tiles;
  return [x, y];
}

/** Paints sand in the middle of the view, makes a gosper there and inspects it, all by keys. */
async function selectNewGosper() {
  for (const keys of [
    ["Digit7", ...Array(4).fill("KeyR")],
    ["Digit2", "BracketLeft"],
    ["Digit1"],
  ]) {
    await press(...keys, "Enter");
    await frames(2, 60);
  }
  await shown(".embody");
}

async function drag(from, to, button = "left") {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up({ button });
}

function fileOf(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const pick = (path) => upload(".dialog [type=file]", path);

/** Drops a file on the Arcade, as from the desktop. */
async function drop(path) {
  const session = await page.createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

const LAWN = { format: 1, name: "Lawn", ground: Array(16).fill(".".repeat(24)) };
const heroOf = (game, at) => game.state(at).hero;

test("every power works by mouse while time is stopped, and the replay verifies natively", async () => {
  await beginStopped();
  await click("[data-command=ground]");
  await click("[title='Nothing can stand on it']:nth-child(2)");
  await press("BracketLeft", "BracketLeft");
  await drag(await onScreen(20, 20), await onScreen(30, 24));
  const wall = (await powers()).map(({ set_tiles }) => set_tiles);
  assert.deepEqual(
    [wall[0], wall.at(-1)].map(({ x, y, ground }) => [x, y, ground]),
    [
      [20, 20, "rock"],
      [30, 24, "rock"],
    ],
  );
  assert.equal(wall.length, 15, "the stroke has no gap, even at a corner");

  const spot = await onScreen(45, 40);
  const use = async (tool, point = spot) => {
    await click(`[data-command=${tool}]`);
    await page.mouse.click(...point);
    await frames(1, 60);
  };
  await press("Digit7", "BracketRight", "BracketRight", "BracketRight", "Digit7", "Digit7");
  for (const tool of ["ground", "levels", "remove", "create", "infect", "cure", "copy"])
    await use(tool);
  await page.mouse.click(...spot);
  await (await shown(".observatory [type=range]")).press("End");
  await click("[data-command=sky]");
  await (await shown("[name=clouds]")).press("End");
  const used = (await powers()).slice(wall.length).flatMap(Object.keys);
  assert.deepEqual(
    used.filter((name) => name !== "remove"),
    ["set_tiles", "set_tiles", "create", "infect", "cure", "copy", "set_energy", "set_sky"],
  );
  await use("remove");
  assert.ok((await powers()).at(-1).remove);
  assert.equal(await text(".tally .age b"), "0:00");
});

test("the wheel zooms about the pointer and a key about the middle, and any button drags", async () => {
  await beginStopped();
  const [corner, middle, beside] = [
    await onScreen(3, 55),
    await onScreen(45, 30),
    await onScreen(55, 30),
  ];
  await press("Equal");
  await frames(8, 10);
  assert.deepEqual(
    [await tileAt(middle, 1), await tileAt(beside, 2)],
    [
      [45, 30],
      [51, 30],
    ],
  );

  await press("Digit0");
  await page.mouse.move(...corner);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel({ deltaY: -100 });
  await until(async () => (await frames(1, 60), page.$(">>> .stage.mapped")));
  assert.deepEqual(await tileAt(corner, 3), [3, 55]);
  await drag(corner, middle, "right");
  assert.deepEqual(await tileAt(middle, 4), [3, 55]);
  await press("Escape");
  await drag(middle, beside);
  assert.deepEqual(await tileAt(beside, 5), [3, 55]);
  await click(".minimap");
  const [x, y] = await tileAt(middle, 6);
  assert.ok(Math.hypot(x - 45, y - 30) < 2, `the small map's middle led to ${x}, ${y}`);
  assert.equal((await powers()).length, 6, "moving about uses no power");
});

test("one finger paints or drags, and two pinch and drag without painting", async () => {
  await page.setViewport(PHONE);
  await beginStopped();
  const [x, y] = await onScreen(30, 20);
  assert.deepEqual(await tileAt([x, y], 1), [30, 20]);
  const fingers = [
    await page.touchscreen.touchStart(x - 20, y),
    await page.touchscreen.touchStart(x + 20, y),
  ];
  await fingers[0].move(x - 30, y - 40);
  await fingers[1].move(x + 130, y - 40);
  for (const finger of fingers) await finger.end();
  assert.deepEqual(
    [await tileAt([x + 50, y - 40], 2), await tileAt([x + 100, y - 40], 3)],
    [
      [30, 20],
      [33, 20],
    ],
  );

  const swipe = async (from, to) => {
    const finger = await page.touchscreen.touchStart(...from);
    await finger.move(...to);
    await finger.end();
  };
  await swipe([x + 50, y - 40], [x + 50, y + 60]);
  assert.deepEqual(
    (await powers()).slice(3).map(({ set_tiles }) => set_tiles.y),
    [20, 22, 24, 26],
  );
  await click("[data-command=inspect]");
  await swipe([x + 50, y - 40], [x, y + 30]);
  assert.deepEqual(await tileAt([x, y + 30], 4), [30, 20]);
});

test("keys alone select a gosper, paint, and set the speed", async () => {
  await beginStopped();
  await press("Digit8");
  for (const key of ["Enter", "ArrowRight"]) {
    await page.keyboard.down(key);
    await frames(2, 20);
  }
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.up(key);
  assert.deepEqual(
    (await powers()).map(({ set_tiles }) => set_tiles.x),
    [45, 47, 49],
  );
  await selectNewGosper();

  const speeds = [];
  for (const keys of [
    [],
    ["Period"],
    ["Period", "Period", "Period"],
    ["Space"],
    ["Space", "Comma"],
  ]) {
    await press(...keys);
    const before = await tick();
    await frames(10, 10);
    speeds.push([await text(".speed b"), (await tick()) - before]);
  }
  assert.deepEqual(speeds, [
    ["0×", 0],
    ["⅛×", 3],
    ["1×", 24],
    ["0×", 0],
    ["½×", 12],
  ]);
});

test("an overlay shows at once in a stopped world, and is no part of the replay", async () => {
  await beginStopped();
  const land = async () => (await shown(".board .backdrop")).evaluate((one) => one.toDataURL());
  const plain = await land();
  await press("KeyO");
  await click("[data-command='overlay 0']");
  assert.ok((await land()) !== plain, "it did not show");
  await click("[data-command='overlay 0']");
  assert.ok((await land()) === plain, "it did not go");
  assert.equal(await tick(), 0);
});

test("frame rate, speed and camera change nothing in the world", async () => {
  const hashes = [];
  for (const [hertz, keys] of [
    [12, []],
    [50, ["Equal", "Equal", "Enter"]],
    [30, Array(6).fill("Period")],
  ]) {
    await begin(`${SMALL}&sky=both`);
    await press(...keys);
    while ((await tick()) < 24) await frames(2, hertz);
    hashes.push((await played()).state(24).hash);
  }
  assert.equal(new Set(hashes).size, 1, hashes.join());
  assert.equal(await text(".speed b"), "max");
});

test("a world is downloaded, kept, linked to and opened again, and its hero played", async () => {
  await beginStopped();
  await selectNewGosper();
  const gospers = await text(".tally strong");
  await click(".court [data-dialog=files]");
  await (await shown(".naming input")).click({ count: 3 });
  await page.keyboard.type("<b>Eden");
  const world = await download("[aria-label='Download .world']");
  for (const remark of [/^Kept <b>Eden.world/, /already/, /^Kept/]) {
    await click("[aria-label='Keep .world']");
    await until(async () => remark.test(await text(".files .remark")));
  }
  const link = await (await shown(".linking input")).evaluate((one) => one.value);
  assert.match(
    link,
    /\?game=gospers&seed=7&mode=creative&terrain=meadows&shape=rectangle&size=small&sky=clear$/,
  );
  await press("Escape");
  await click("[data-command='embody rogue']");
  assert.match(await text(".get-ready h2"), /^Rogue · Gosper \d+ of /);

  await newTab();
  await stopClock();
  await visit("game=gospers&seed=8");
  await click(".own .labelled");
  assert.match(await text(".shelf"), /^<b>Eden.world \d+ KB/);
  await click(".shelf .labelled");
  await shown(".unload");
  assert.doesNotMatch(await text(".particulars"), /Terrain|Sky/);
  await click(".start");
  assert.equal(await text(".tally strong"), gospers);
  await drop(fileOf("lawn.map", JSON.stringify(LAWN)));
  await until(async () => (await text(".tally strong")) !== gospers);
  await drop(world.path);
  await until(async () => (await text(".tally strong")) === gospers);
});

test("a bad file is refused with its cause, and the game goes on", async () => {
  await begin(SMALL);
  await ticks(4);
  const ragged = { ...LAWN, ground: LAWN.ground.with(4, "....") };
  await drop(fileOf("ragged.map", JSON.stringify(ragged)));
  await until(async () => /^ragged.map cannot be played: .*row 5/.test(await text(".toast p")));
  await click(".court [data-dialog=files]");
  for (const [name, content, cause] of [
    ["empty.map", "", /neither a map nor a world/],
    ["wide.map", JSON.stringify({ ...LAWN, ground: Array(16).fill(".".repeat(1001)) }), /1001/],
    ["vast.world", Buffer.alloc(16 << 20), /it is 16 MiB, and the limit is 15 MiB/],
    ["game.replay", readFileSync((await played()).file), /is a replay/],
  ]) {
    await pick(fileOf(name, content));
    await until(async () => (await text(".files .remark")).startsWith(name));
    assert.match(await text(".files .remark"), cause);
  }
  assert.equal(await tick(), 4);

  await pick(
    fileOf("notepad.map", `\ufeff${JSON.stringify(LAWN, null, 1).replaceAll("\n", "\r\n")}`),
  );
  await until(async () => (await tick()) === 0 && !(await paused()));
  await press("Escape");
  await click(".pause [data-go=leave]");
  assert.match(await text(".recent ul"), /Creative · Meadows · 0:00 · seed 7/);
});

test("Rogue stands quite still until the person acts, and says why a deed does nothing", async () => {
  await begin(`${SMALL}&mode=rogue`);
  const picture = async () => (await shown(".board .picture")).evaluate((one) => one.toDataURL());
  await frames(5, 10);
  assert.equal(await tick(), 0);
  await page.keyboard.down("KeyD");
  await ticks(6);
  await page.keyboard.up("KeyD");
  await frames(2, 10);
  const still = await picture();
  for (const hertz of [60, 47]) {
    await frames(1, hertz);
    assert.ok((await picture()) === still, "the picture moved");
  }
  const game = await played();
  assert.equal(game.ticks, 6);
  assert.ok(heroOf(game).at[0] > heroOf(game, 0).at[0]);

  await until(async () => {
    await click("[data-hold=lay]");
    await frames(12, 10);
    return page.$eval(">>> .banner", (one) => one.textContent.startsWith("Too little energy"));
  });
  await shown(".banner");
});

test("Arcade is played by thumbs and a gamepad, and a file's best score is its own", async () => {
  await begin(SMALL);
  await click(".court [data-dialog=files]");
  const world = JSON.parse((await download("[aria-label='Download .world']")).bytes);
  // Life is so costly here that a whole one is soon over.
  world.config.body.upkeep = 3000;
  const harsh = fileOf("harsh.world", JSON.stringify(world));

  await newTab();
  await page.setViewport(PHONE);
  await plugPad();
  await stopClock();
  await visit(`${SMALL}&mode=arcade`);
  await pick(harsh);
  await shown(".unload");
  await (await shown(".start")).tap();
  const thumb = await page.touchscreen.touchStart(80, 400);
  await thumb.move(80, 340);
  await shown(".stick.walk.at-rim");
  await ticks(2);
  await thumb.end();
  await (await shown("[data-hold=lay]")).tap();
  await ticks(2);
  await setPad({ axes: [-1, 0, 0, 0] });
  await ticks(200);
  const game = await played();
  const [first, walked, last] = [heroOf(game, 0), heroOf(game, 2), heroOf(game)];
  assert.deepEqual(
    [walked.at[1] < first.at[1], last.at[0] < walked.at[0], last.children],
    [true, true, 1],
  );
  assert.match(
    await text(".summary-line"),
    new RegExp(`^${last.score} points in 0:0\\d, with 0 kills and 1 child`),
  );
  await shown(".review .record");

  await click(".again");
  await ticks(280);
  await click(".review [data-go=leave]");
  assert.match(await text(".recent ul"), /0 children.* 1 child/);
  assert.match(
    await text(".best ul"),
    new RegExp(`^${last.score} points[^✕]* Arcade · Hunter · harsh.world [^✕]*✕$`),
  );
});

test("Creative resumes after its tab closes, and is taken over from its replay", async () => {
  await begin(SMALL);
  await ticks(20);
  await press("Escape");
  await stored();
  const { hash } = (await played()).state();
  await newTab();
  await stopClock();
  await visit("game=gospers");
  assert.deepEqual([await tick(), await paused(), (await played()).state().hash], [20, true, hash]);
  await click("[data-go=end]");
  await click(".row .take");
  await shown(".belt");
  await press("Digit4", "Enter");
  assert.ok((await powers())[0].remove);
  assert.equal((await played()).state(20).hash, hash);
});

test("a database from before the shelf gains one, and keeps what it had", async () => {
  await page.goto(onDisk("help.html"));
  await page.evaluate(async () => {
    const request = indexedDB.open("tickreel", 1);
    request.onupgradeneeded = () => {
      for (const name of ["games", "parts", "best", "usage"])
        request.result.createObjectStore(name);
      request.result.createObjectStore("options").put("Ada", "name");
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await begin(SMALL);
  await click(".court [data-dialog=files]");
  await click("[aria-label='Keep .map']");
  assert.match(await text(".shelf li"), /^gospers-7.map/);
  await press("Escape", "Escape");
  await click(".pause [data-dialog=options]");
  assert.equal(await (await shown("[name=name]")).evaluate((one) => one.value), "Ada");
});

for (const [viewport, theme] of [
  [{ width: 1280, height: 720 }, "dark"],
  [PHONE, "light"],
]) {
  test(`every screen passes axe, at ${viewport.width} px in the ${theme} theme`, async () => {
    const check = async (name) => assert.deepEqual(await seriousFindings(page), [], name);
    await page.setViewport(viewport);
    await begin(`${SMALL}&theme=${theme}`);
    await press("Enter");
    await frames(2, 60);
    await press("Digit7");
    await check("Creative");
    await click(".court [data-dialog=files]");
    await check("files");
    await begin(`${SMALL}&mode=rogue&theme=${theme}`);
    await check("Rogue");
    await press("KeyH");
    await check("help");
    await visit(`${SMALL}&seed=1&mode=arcade&theme=${theme}`);
    await check("menu");
  });
}
