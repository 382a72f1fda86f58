// The Arcade as one file with no network: its menu, its modes, its dialogs and its endings.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findings } from "../harness/axe.js";
import { scratch, tickreel } from "../harness/cli.js";
import {
  begin,
  checked,
  click,
  download,
  each,
  frames,
  listen,
  myCog,
  onScreen,
  page,
  paused,
  played,
  press,
  shown,
  SITE,
  stopClock,
  text,
  tick,
  ticks,
  until,
  useArcade,
  visit,
} from "./arcade-driver.js";

useArcade();

test("arcade.html alone plays from disk in real time, asks for nothing, and its game verifies", async () => {
  const alone = join(scratch, "alone", "arcade.html");
  mkdirSync(join(alone, ".."));
  copyFileSync(join(SITE, "arcade.html"), alone);
  const asked = [];
  page.on("request", (request) => request.url().startsWith("data:") || asked.push(request.url()));
  await page.setOfflineMode(true);
  await visit("game=deathmatch&seed=42", pathToFileURL(alone));
  assert.equal(await page.$$eval("tickreel-arcade", (all) => all.length), 1);
  assert.equal(await tick(), 0);

  await page.evaluate(() => window.arcade.start());
  await page.keyboard.down("KeyD");
  await page.mouse.move(...(await onScreen([600, 20])));
  await page.mouse.down();
  await until(async () => (await tick()) > 40);
  const game = await played();
  assert.deepEqual([game.seed, game.reason, game.seats[0].policy], [42, "stopped", "human"]);
  const [first, last] = [game.state(0).cogs[0], game.state().cogs[0]];
  assert.ok(last.pos[0] > first.pos[0] && last.aim > 0 && last.shots_fired > 0);
  assert.deepEqual(asked, [`${pathToFileURL(alone)}?game=deathmatch&seed=42`]);
});

test("a game from the menu ends in the viewer, and is saved as a replay and as a page", async () => {
  await page.setOfflineMode(true);
  await stopClock();
  await visit();
  await click(".masthead [data-dialog=options]");
  await (await shown("[name=name]")).click({ count: 3 });
  await page.keyboard.type("<b>Zoë</b> $&");
  await press("Escape");
  for (const value of ["blue", "normal"]) await click(`[value=${value}]`);
  await (await shown("[name=map]")).select("pool");
  await (await shown("[name=seed]")).type("18446744073709551615");
  await press("Enter");
  await ticks(48);
  assert.deepEqual([await tick(), await text(".get-ready strong")], [0, "1"]);
  await page.keyboard.down("Space");
  await ticks(2592);

  await until(async () => /wins by|draw/.test(await text(".end-card .outcome")));
  assert.match(await text(".summary-line"), /^(Won|Lost|Drew)/);
  const replay = await download(".save-replay");
  assert.equal(basename(replay.path), "deathmatch-18446744073709551615.replay");
  const game = checked(replay.bytes);
  assert.deepEqual([game.ticks, game.reason, game.id], [2592, "complete", (await played()).id]);
  assert.deepEqual(
    game.seats.slice(0, 2).map(({ name }) => name),
    ["squad-casual", "<b>Zoë</b> $&"],
  );
  assert.notEqual(game.map, "arena");

  const saved = await download(".save-page");
  tickreel("export", replay.path, "--out", "native.html");
  assert.ok(
    saved.bytes.equals(readFileSync(join(scratch, "native.html"))),
    "it is not the page that export writes",
  );
  await page.goto(pathToFileURL(saved.path).href);
  const verified = await page.$eval("tickreel-player", (player) => player.verified);
  assert.deepEqual([verified.state, verified.tick], ["verified", 2592]);
});

test("an address may choose everything, in any letter case, and a mistake in it is named", async () => {
  await begin("game=DeathMatch&seed=%20007&mode=Commander&side=BLUE&difficulty=hard&map=arena");
  assert.deepEqual(
    (await played()).seats.slice(0, 2).map(({ policy }) => policy),
    ["squad", "commander"],
  );
  for (const [query, message] of [
    ["game=chess", /no game called “chess”: choose from deathmatch/],
    ["seed=-1", /seed, “-1”, is not a whole number/],
    ["seed=18446744073709551616", /is not a whole number from 0 to 18446744073709551615/],
    [
      "map=<img src=x onerror=alert(1)>",
      /no map called “<img src=x onerror=alert\(1\)>”: choose from arena, pool/,
    ],
  ]) {
    await visit(query);
    assert.match(await text(".toast p"), message);
    await shown(".start");
    await assert.rejects(
      page.evaluate(() => window.arcade.start()),
      message,
    );
  }
  await assert.rejects(played(), /no game has been started/);
  await (await shown("[name=seed]")).type("seven");
  await click(".start");
  assert.match(
    await (await shown("[name=seed]")).evaluate((one) => one.validationMessage),
    /seven/,
  );
});

test("the games' tabs keep their places, and each game's board fits the window", async () => {
  const places = () =>
    each(".games label", (all) => all.map((tab) => tab.getBoundingClientRect().toJSON()));
  const fits = async () =>
    (await shown(".pitch")).evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight);
  await visit("game=zappy&map=islet");
  assert.ok(await fits(), "a square board");
  const first = await places();
  assert.equal(first.length, 5);
  for (const game of ["gospers", "protozoa", "garden", "deathmatch", "zappy"]) {
    const pitch = await text(".pitch");
    await click(`.games [value=${game}]`);
    await until(async () => (await text(".pitch")) !== pitch);
    assert.deepEqual(await places(), first, game);
    assert.ok(await fits(), game);
  }
});

test("the pace is the same on any display, and a stall is not caught up", async () => {
  for (const hertz of [30, 60, 144]) {
    await begin();
    await frames(2 * hertz, hertz);
    assert.equal(await tick(), 48);
  }
  await frames(1, 1 / 5);
  assert.ok((await tick()) <= 51);
});

test("each dialog pauses the game, and closing the last resumes it", async () => {
  await begin();
  for (const key of ["Escape", "KeyP", "KeyH"]) {
    const before = await tick();
    await press(key);
    await ticks(10);
    assert.deepEqual([await paused(), await tick()], [true, before]);
    await press("Escape");
    await ticks(10);
    assert.deepEqual([await paused(), await tick()], [false, before + 10]);
  }
  await click("[data-command=pause]");
  await click(".pause [data-dialog=options]");
  await click(".options .primary");
  await ticks(10);
  assert.equal(await tick(), 30);
  await click("[data-go=end]");
  assert.match(await text(".notice"), /stopped before its end/);
  await click(".review .again");
  await shown(".get-ready");
  assert.deepEqual([await tick(), (await played()).seed], [0, 7]);
});

test("only what the cog sees is drawn, on the board and on the map", async () => {
  const blueIn = async (selector) =>
    (await shown(selector)).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isBlue = (at) => data[at + 3] > 240 && data[at] < 80 && data[at + 2] > 200;
      return Array.from({ length: data.length / 4 }, (_, n) => 4 * n).filter(isBlue).length;
    });
  await visit("seed=7");
  assert.ok((await blueIn(".preview .picture")) > 50, "BLUE shows where there is no fog");
  await begin();
  await ticks(4);
  assert.equal(await blueIn(".board .picture"), 0);
  await press("KeyV");
  assert.equal(await blueIn(".minimap .picture"), 0);
});

test("teammates take orders by key and by click, together or one at a time", async () => {
  await begin();
  await page.mouse.move(...(await onScreen([600, 100])));
  await press("Digit2");
  await ticks(1);
  await click(".mate:nth-of-type(2)");
  await click("[data-command=hold]");
  assert.equal(await text(".banner"), "Pick the place for gamma to hold");
  await page.mouse.click(...(await onScreen([300, 600])));
  await ticks(1);
  await press("KeyT", "Digit1");
  await ticks(1);
  await press("KeyT", "Digit5");
  await ticks(1);

  const game = await played();
  const near = (point) => point?.map((along) => Math.round(along / 10) * 10).join();
  const given = game.orders().filter(({ seat }) => [2, 4, 6].includes(seat));
  assert.deepEqual(
    given
      .slice(0, 5)
      .map(({ seat, source, intent, at, to }) => [seat, source, intent, at ?? near(to)]),
    [
      [2, "human", "hunt", "600,100"],
      [4, "human", "hunt", "600,100"],
      [6, "human", "hunt", "600,100"],
      [4, "human", "hold", "300,600"],
      [6, "human", "hunt", "RED-alpha"],
    ],
  );
  assert.deepEqual(
    given.slice(5).map(({ source }) => source),
    Array(3).fill("scripted"),
  );
  assert.equal(game.state().cogs[0].windup, 0, "the click that picked a place also fired");
});

test("a commander reads reports and gives orders, and time waits each turn", async () => {
  await begin("seed=7&mode=commander");
  await ticks(20);
  assert.equal(await tick(), 0);
  assert.match(
    await text(".report"),
    /alpha ●●● A\d no order: will rush Nothing in sight, facing E/,
  );

  await page.mouse.click(...(await onScreen([600, 100])));
  await click("[data-command=hold]");
  await page.mouse.move(...(await onScreen([450, 330])));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen([800, 330])));
  await page.mouse.up();
  await (await shown(".by-name select")).select("B3");
  await click(".send");
  await click("summary");
  assert.equal(
    JSON.parse(await (await shown("pre")).evaluate((one) => one.textContent)).you,
    "RED-delta",
  );
  await (await shown(".desk input")).type('{"intent": "flank", "at": "d1", "say": "hup"}\n');
  await click(".go");
  await ticks(300);
  assert.equal(await tick(), 108);
  await press("Digit5");
  await click("[data-command=retreat]");
  await press("Space");
  await ticks(300);

  const game = await played();
  const own = game.orders().filter(({ seat }) => seat % 2 === 0);
  assert.equal(game.ticks, 216);
  assert.ok(own.every(({ source }) => source === "human"));
  assert.deepEqual(
    own.map(({ intent, at, say, face }) =>
      [intent, at, say, face && face[0] > 790].filter(Boolean).join(" "),
    ),
    ["hunt", "hold true", "hold B3", "flank D1 hup", ...Array(4).fill("retreat")],
  );
});

test("there is no sound until a gesture, and then it obeys mute and volume", async () => {
  const audio = () =>
    page.evaluate(() => {
      const { contexts, sounds, master } = window.audio;
      return { state: contexts[0]?.state, sounds, gain: master?.value };
    });
  await listen();
  await begin();
  await ticks(200);
  assert.equal((await audio()).state, undefined);

  await page.keyboard.down("Space");
  await until(async () => (await audio()).state === "running");
  await ticks(20);
  assert.ok((await audio()).sounds > 0 && (await myCog()).shots_fired > 0);
  await press("KeyM");
  const { sounds } = await audio();
  await ticks(40);
  assert.deepEqual(await audio(), { state: "running", sounds, gain: 0 });

  await press("KeyM", "KeyP");
  await click(".pause [data-dialog=options]");
  await (await shown("[name=volume]")).press("End");
  assert.equal((await audio()).gain, 1);
});

for (const [width, height, theme] of [
  [1280, 720, "dark"],
  [320, 568, "light"],
]) {
  test(`every screen passes axe and fits, at ${width} px in the ${theme} theme`, async () => {
    await page.setViewport({ width, height });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    const check = async (name) => {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      assert.deepEqual(await findings(page, null, { runOnly }), [], name);
      const outside = await page.evaluate(() =>
        [...window.arcade.shadowRoot.querySelectorAll("button, input, select")]
          .filter((one) => one.getBoundingClientRect().right > innerWidth)
          .map((one) => one.outerHTML),
      );
      assert.deepEqual(outside, [], name);
    };
    for (const mode of ["cog", "commander"]) {
      await begin(`mode=${mode}`);
      await press("Space");
      await ticks(110);
      await check(mode);
      await press("Escape");
      await click(".pause [data-go=leave]");
      await shown(".recent li");
    }
    await check("menu");
    await click(".recent .primary");
    await shown(".dialog.pause");
    await check("pause");
    for (const name of ["options", "help"]) {
      await click(`.pause [data-dialog=${name}]`);
      await check(name);
      await press("Escape");
    }
  });
}
