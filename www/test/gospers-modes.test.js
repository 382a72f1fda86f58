// Mission, Zombie Defense, Hunt, Battle and Voyage, played with a real mouse, keys, fingers and pad.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import { scratch, tickreel } from "../harness/cli.js";
import { recordedHashes } from "../harness/replay.js";
import {
  checked,
  click,
  download,
  frames,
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
  text,
  tick,
  ticks,
  until,
  upload,
  useArcade,
  visit,
} from "./arcade-driver.js";
import { nearPixels } from "./pixels.js";

useArcade();

const TILE = 16;
/** Whatever the built-in rules come to, this has a wall to draw and too little mana to finish it. */
const YARD = `
title = "<b>Yard"
brief = "<i>Build</i> a wall."
map = """
${Array(16).fill("....#...........~~~~~~~~").join("\n")}
"""
mana = { start = 20, per_minute = 1 }
sides = [{ name = "folk" }]
powers = [
  { name = "<u>Wall", cost = 2, does = "ground", ground = "rock" },
  { name = "Sow", cost = 30, does = "create", kind = "settler", amount = 1 },
]
goals = [{ text = "<s>Many", least = 500 }]
musts = [{ text = "Not too many", most = 900 }]
`;

async function openMenu(query) {
  await stopClock();
  await visit(`game=gospers&seed=7&${query}`);
}

/** Comes to the opening card, with the first picture drawn. */
async function start() {
  await click(".start");
  await shown(".get-ready");
  const isDrawn = (canvas) => !canvas.getContext("2d").getTransform().isIdentity;
  const canvas = await shown(".court .board .picture");
  await until(async () => (await frames(1, 60), canvas.evaluate(isDrawn)));
}

/** Comes to the first tick of play. */
async function begin(query) {
  await openMenu(query);
  await start();
  await click(".begin");
}

async function openYard() {
  writeFileSync(join(scratch, "yard.toml"), YARD);
  await openMenu("mode=voyage");
  await upload(".dialog [type=file]", join(scratch, "yard.toml"));
  await shown(".unload");
}

const at = (...tile) => onPicture(tile.map((along) => (along + 0.5) * TILE));
const eventsOf = (game, wanted) => game.events().filter(({ kind }) => kind === wanted);
const castsOf = (game) => eventsOf(game, "cast").map(({ seat, cast }) => ({ seat, ...cast }));
const mana = async () => Number(await text(".mana b"));

/** The catalogue's powers, as the first belt has them. */
const belt = () =>
  page.$$eval(">>> .purse:first-child button", (buttons) =>
    buttons.map((button, place) => ({
      place,
      key: `Digit${place + 1}`,
      name: button.querySelector("bdi").textContent,
      cost: Number(button.querySelector("b").textContent),
    })),
  );
const power = async (wanted) => (await belt()).find(({ name }) => name === wanted);

/** A bot's win on the tests' seed, which shows how to win however the rules are tuned. */
function botsWin(mode) {
  tickreel("match", "gospers", "--mode", mode, "--seed", "7", "--out", `${mode}.replay`);
  const game = checked(readFileSync(join(scratch, `${mode}.replay`)));
  assert.equal(game.contest.winner, 0, "the bot has lost");
  const [casts, sightings] = ["cast", "sighted"].map((kind) => eventsOf(game, kind));
  return { casts, sightings, ticks: game.ticks, result: game.contest.result };
}

/** Does as the bot did, by keys and clicks, up to a tick. */
async function imitate({ casts }, last) {
  const first = await tick();
  for (const { tick: when, cast } of casts.filter(({ tick }) => tick > first && tick <= last)) {
    await ticks(when - 1 - (await tick()));
    await press(`Digit${cast.power + 1}`);
    await page.mouse.click(...(await at(cast.x, cast.y)));
  }
  await page.mouse.move(0, 0);
  await ticks(last - (await tick()));
}

async function playToEnd() {
  await until(async () => (await frames(30, 10), page.$(">>> .review")));
}

/** Checks the end card, the saved replay and the best score, and gives the game. */
async function finish() {
  const game = checked((await download(".save-replay")).bytes);
  const { result } = game.contest;
  assert.equal(game.reason, "complete");
  await until(async () => (await frames(1, 60), page.$(">>> .end-card:not([hidden])")));
  assert.deepEqual([await text(".summary-line"), await text(".outcome")], [result, result]);
  await shown(".review .record");
  return game;
}

async function bestScores() {
  await click(".review [data-go=leave]");
  return text(".best ul:not(:empty)");
}

test("time waits for the brief to be read, and the press that ends it uses no power", async () => {
  for (const end of [
    async () => page.mouse.click(...(await at(3, 3))),
    async () => (await page.keyboard.down("Enter"), frames(3, 60)),
  ]) {
    await openMenu("mode=zombie");
    await start();
    await page.mouse.move(...(await at(5, 5)));
    await press("Digit2", "ArrowLeft");
    await ticks(10);
    assert.equal(await tick(), 0);
    await end();
    await ticks(4);
    await page.keyboard.up("Enter");
    const game = await played();
    assert.ok(game.ticks >= 4);
    assert.deepEqual([castsOf(game), eventsOf(game, "denied")], [[], []]);
  }
});

test("a mission is won by mouse, leads on to the next, and is marked as done", async () => {
  const win = botsWin("mission");
  await begin("mode=mission");
  assert.match(await text(".errands"), /^1 \D/);
  await imitate(win, win.ticks);
  assert.equal((await finish()).contest.result, win.result);
  assert.match(await text(".end-card .errands"), /, met/);

  await click(".onward");
  const next = await text(".get-ready h2");
  await press("Escape");
  await click(".pause [data-go=leave]");
  assert.ok((await text(".best ul:not(:empty)")).startsWith(win.result));
  assert.match(await text(".levels"), /^(Mission )?Missions 1 of \d+ completed [^,]+ , completed/);
  assert.equal(`Mission · ${await text(".levels label:has(:checked)")}`, next);
  assert.equal(await text(".levels label:nth-of-type(2)"), next.replace("Mission · ", ""));
});

test("a mission's file plays in any mode, and a stroke has no gap and no flood of refusals", async () => {
  await openYard();
  assert.equal(await text(".caption"), "<b>Yard. <i>Build</i> a wall.");
  await start();
  assert.equal(await text(".get-ready .brief"), "<i>Build</i> a wall.");
  assert.match(await text(".errands"), /^1 <s>Many 0 of 500 ! Not too many/);
  assert.equal((await belt())[0].name, "<u>Wall");

  await press("Space");
  await page.mouse.move(...(await at(2, 2)));
  await page.mouse.down();
  for (const tile of [
    [6, 4],
    [5, 4],
    [14, 4],
    [14, 12],
  ]) {
    await page.mouse.move(...(await at(...tile)));
    await frames(2, 60);
  }
  await page.mouse.up();
  const game = await played();
  const tiles = castsOf(game).map(({ x, y }) => `${x},${y}`);
  assert.equal(tiles.join(" "), "2,2 3,2 3,3 5,3 5,4 6,4 7,4 8,4 9,4 10,4");
  assert.equal(eventsOf(game, "denied").length, 1);
  assert.deepEqual([await mana(), game.contest.ticks], [0, 0]);
  assert.equal(await text(".denial"), "You need 2 mana for <u>Wall, and have 0");
});

test("Zombie Defense is played by keys, and a refused power says why and costs nothing", async () => {
  await begin("mode=zombie");
  await press("Space");
  const [bolt, before] = [await power("Lightning"), await mana()];
  await press(bolt.key);
  const uses = Math.floor(before / bolt.cost);
  for (let use = 1; use <= uses + 1; use++) {
    for (const key of ["ArrowRight", "Enter"]) {
      await press(key);
      await frames(3, 60);
    }
    assert.equal(await mana(), before - Math.min(use, uses) * bolt.cost);
  }
  assert.match(await text(".denial"), new RegExp(`^You need ${bolt.cost} mana for Lightning`));
  await shown(".dear[aria-pressed=true]");
  const game = await played();
  assert.deepEqual(
    castsOf(game).map(({ power, x }) => [power, x - game.width / 2]),
    Array.from({ length: uses }, (_, use) => [bolt.place, use + 1]),
  );
  assert.deepEqual([game.contest.seats[0].spent, game.contest.ticks], [uses * bolt.cost, 0]);

  await press(...Array(10).fill("Period"));
  await playToEnd();
  const { result } = (await finish()).contest;
  assert.equal(await (await page.$(">>> .onward")).isVisible(), false);
  assert.ok((await bestScores()).startsWith(`${result} Zombie Defense`));
});

test("the fog hides the quarry until it is sighted, and the best score is its time", async () => {
  const win = botsWin("hunt");
  await begin("mode=hunt");
  const [{ tick: sighted }] = win.sightings;
  const { occupants } = JSON.parse(tickreel("inspect", "hunt.replay", "--tick", "1"));
  const colors = occupants.map(({ color }) => color.match(/\w\w/g).map((it) => parseInt(it, 16)));
  const red = colors.find(([red, green]) => red > 3 * green);
  const reds = async (part) => nearPixels(await page.$(`>>> .court ${part} .picture`), red, 30);

  // The checks take ticks of their own, in which the bot must have done nothing.
  const isBusy = (wanted) => win.casts.some(({ tick }) => tick === wanted);
  await imitate(win, isBusy(2) ? 2 : 1);
  await press((await power("Mire")).key);
  await page.mouse.click(...(await at(...occupants[colors.indexOf(red)].tile)));
  await imitate(win, sighted - (isBusy(sighted - 1) ? 3 : 2));
  assert.match(eventsOf(await played(), "denied")[0].why, /only where your gospers can see/);
  assert.equal(await reds(".board"), 0);
  await page.mouse.move(...(await at(9, 9)));
  await page.mouse.wheel({ deltaY: -100 });
  await page.mouse.move(0, 0);
  await until(async () => (await frames(1, 1e4), page.$(">>> .stage.mapped")));
  assert.equal(await reds(".minimap"), 0);
  await press("Digit0");
  await frames(1, 1e4);

  await imitate(win, sighted);
  assert.ok((await reds(".board")) > 0);
  assert.match(await text(".banner"), /in sight/);
  await imitate(win, win.ticks);
  await finish();
  assert.ok((await bestScores()).startsWith(win.result));
});

test("two people each act for their own seat: by mouse, and by keys or a gamepad", async () => {
  await plugPad();
  const tapPad = async (button) => {
    for (const state of [{ button }, {}]) {
      await setPad(state);
      await ticks(2);
    }
  };
  await begin("mode=battle&people=2");
  const [settlers, bolt] = [await power("Settlers"), await power("Lightning")];
  await press(
    bolt.key,
    settlers.key,
    ...Array(settlers.place + 1).fill("BracketRight"),
    "BracketLeft",
  );
  await page.mouse.click(...(await at(10, 12)));
  for (const key of ["ArrowUp", "Enter"]) {
    await press(key);
    await ticks(2);
  }
  for (let place = settlers.place; place < bolt.place; place++) await tapPad(5);
  await tapPad(0);

  const game = await played();
  const cursor = { x: game.width * 0.75, y: game.height / 2 - 1 };
  assert.deepEqual(castsOf(game), [
    { seat: 0, power: settlers.place, x: 10, y: 12 },
    { seat: 1, power: settlers.place, ...cursor },
    { seat: 1, power: bolt.place, ...cursor },
  ]);
  const { seats } = game.contest;
  assert.deepEqual(
    seats.map(({ spent }) => spent),
    [settlers.cost, settlers.cost + bolt.cost],
  );
  assert.equal(await text(".purse + .purse .mana"), `Orange mana ${seats[1].mana}`);
});

test("on a phone, a tap on the board is for whoever's belt was tapped last", async () => {
  await page.setViewport(PHONE);
  await begin("mode=battle&people=2");
  const { place } = await power("Settlers");
  for (const [person, x] of [
    [1, 40],
    [0, 10],
  ]) {
    await (await shown(`[data-command='take ${person} ${place}']`)).tap();
    await page.touchscreen.tap(...(await at(x, 12)));
    await ticks(2);
  }
  // A finger that drags means to move the board.
  const finger = await page.touchscreen.touchStart(...(await at(20, 12)));
  await finger.move(...(await at(30, 12)));
  await finger.end();
  await ticks(2);
  assert.deepEqual(
    castsOf(await played()).map(({ seat, x }) => [seat, x]),
    [
      [1, 40],
      [0, 10],
    ],
  );
});

test("the help has a key for each power on the belt, and a second person's only if there is one", async () => {
  for (const [query, isShared] of [
    ["mode=hunt", false],
    ["mode=battle&people=2", true],
  ]) {
    await begin(query);
    const { length } = await belt();
    await press("KeyH");
    const help = await text(".dialog.help");
    assert.ok(length < 9);
    assert.deepEqual(
      help.match(/Power \d/g),
      Array.from({ length }, (_, n) => `Power ${n + 1}`),
    );
    assert.deepEqual(
      [/Second person/.test(help), /Of two people/.test(help)],
      [isShared, isShared],
    );
  }
});

test("a Battle that is played to its end has a winner and a best score", async () => {
  await begin("mode=battle&people=2");
  await press((await power("Settlers")).key);
  await until(async () => {
    await page.mouse.click(...(await at(10 + ((await tick()) % 37), 16)));
    await frames(40, 10);
    return page.$(">>> .review");
  });
  const { result } = (await finish()).contest;
  assert.match(await text(".end-card .claims"), /^Blue [1-9]\d*% Orange 0%$/);
  assert.match(result, /^Blue wins/);
  assert.ok((await bestScores()).startsWith(result));
});

test("the ship flies, dashes and scores by keys and mouse, until it is shot down", async () => {
  await openMenu("mode=voyage");
  await start();
  await ticks(4);
  assert.equal(await tick(), 0);
  await page.keyboard.down("KeyD");
  await press("KeyE");
  await ticks(8);
  await page.keyboard.up("KeyD");
  const flown = await played();
  const [before, after] = [flown.state(0), flown].map(({ contest }) => contest.ship);
  assert.ok(after.at[0] > before.at[0] && after.dash < 100);

  await page.mouse.move(200, 300);
  await page.mouse.down();
  await until(async () => (await ticks(12), (await text(".figures b")) !== "0"));
  await page.mouse.up();
  const { figures, ship } = (await played()).contest;
  assert.deepEqual(
    [await text(".figures b"), await text(".hull b"), await text(".pattern b")],
    [figures[0].text, `${ship.hull}`, ship.pattern],
  );
  await playToEnd();
  const { result } = (await finish()).contest;
  assert.ok((await bestScores()).startsWith(`${result} Fantastic Voyage`));
});

test("Space keeps the mouse's aim while the pointer is over the board, and only then", async () => {
  const [UPPER_RIGHT, TOP_BAR] = [
    [1200, 120],
    [640, 10],
  ];
  /** Flies left and fires, once the pointer has been to these places. */
  const hashAfter = async (pull, ...places) => {
    await openMenu("mode=voyage");
    await start();
    for (const place of places) await page.mouse.move(...place);
    await page.keyboard.down("KeyA");
    await (pull === "Space" ? page.keyboard.down(pull) : page.mouse.down());
    await ticks(8);
    await page.keyboard.up("KeyA");
    await (pull === "Space" ? page.keyboard.up(pull) : page.mouse.up());
    const hash = recordedHashes(await replayBytes())[8];
    await press("Escape");
    await click(".pause [data-go=leave]");
    await shown(".start");
    return hash;
  };
  const byMouse = await hashAfter("button", UPPER_RIGHT);
  assert.equal(await hashAfter("Space", UPPER_RIGHT), byMouse);
  assert.notEqual(await hashAfter("Space", UPPER_RIGHT, TOP_BAR), byMouse);
});

test("two thumbs fly the ship and fire", async () => {
  await page.setViewport(PHONE);
  await openMenu("mode=voyage");
  await start();
  const [left, right] = [
    await page.touchscreen.touchStart(80, 480),
    await page.touchscreen.touchStart(290, 480),
  ];
  await left.move(80, 420);
  await right.move(350, 480);
  await shown(".stick.aim.at-rim");
  await (await shown(".dash")).tap();
  await ticks(8);
  const game = await played();
  assert.ok(game.contest.ship.at[1] < game.state(0).contest.ship.at[1]);
  assert.deepEqual(
    ["bolt", "dash"].map((kind) => eventsOf(game, kind).length > 0),
    [true, true],
  );
});

for (const [viewport, theme] of [
  [{ width: 1280, height: 720 }, "dark"],
  [PHONE, "light"],
]) {
  test(`the screens of all five modes pass axe, at ${viewport.width} px in the ${theme} theme`, async () => {
    await page.setViewport(viewport);
    for (const mode of ["mission", "zombie", "hunt", "battle&people=2&sides=4", "voyage"]) {
      await openMenu(`mode=${mode}&theme=${theme}`);
      if (mode === "mission") assert.deepEqual(await seriousFindings(page), [], "the menu");
      await start();
      assert.deepEqual(await seriousFindings(page), [], mode);
    }
  });
}
