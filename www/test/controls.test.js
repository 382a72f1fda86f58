// Keyboard, mouse, thumbs and gamepad. What each did is read from the replay, by the native program.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  begin,
  checked,
  click,
  frames,
  myCog,
  newTab,
  onScreen,
  page,
  paused,
  played,
  press,
  shown,
  stopClock,
  text,
  tick,
  ticks,
  until,
  useArcade,
  visit,
} from "./arcade-driver.js";

useArcade();

const [UP, DOWN, LEFT, RIGHT, TURN_LEFT, FINE, FIRE] = [1, 2, 4, 8, 16, 64, 128];

async function buttonsAfter(count) {
  await ticks(count);
  return (await myCog()).buttons;
}

test("a key shows on the next tick, even if it is released before that", async () => {
  await begin();
  await ticks(3);
  await page.keyboard.down("KeyS");
  assert.equal(await buttonsAfter(1), DOWN);
  await page.keyboard.up("KeyS");
  assert.equal(await buttonsAfter(1), 0);
  await press("KeyA", "ArrowLeft");
  assert.equal(await buttonsAfter(1), LEFT | TURN_LEFT | FINE);
  await press("Space");
  assert.equal(await buttonsAfter(1), FIRE);
  assert.equal(await buttonsAfter(1), 0);
});

test("keys go by their place, so AZERTY's Z walks up, and is called Z", async () => {
  await begin();
  const session = await page.createCDPSession();
  const send = (type, code, key) => session.send("Input.dispatchKeyEvent", { type, code, key });
  await send("keyDown", "KeyZ", "w");
  assert.equal(await buttonsAfter(1), 0);
  await send("keyDown", "KeyW", "z");
  await send("keyDown", "KeyA", "q");
  assert.equal(await buttonsAfter(1), UP | LEFT);
  await press("KeyH");
  assert.match(await text(".help tbody"), /^Up, or forward Z ↑ Left Q /);
});

test("a key can be remapped, takes the place of another use, and is remembered", async () => {
  await visit();
  await click(".masthead [data-dialog=options]");
  await click('[aria-label="Fire, key: Space"]');
  await press("KeyD");
  assert.equal(await text(".remark"), "D no longer does “Right”.");
  await click('[aria-label="Left, second key: none"]');
  await press("Escape");
  await shown('[aria-label="Left, second key: none"]');

  await begin();
  await press("Space");
  assert.equal(await buttonsAfter(1), 0);
  await press("KeyD");
  assert.equal(await buttonsAfter(1), FIRE);
  await press("Escape");
  await click(".pause [data-dialog=options]");
  await click(".reset");
  await press("Escape", "Escape", "KeyD");
  assert.equal(await buttonsAfter(1), RIGHT);
});

test("the cog turns to the mouse at the rules' rate, and a click fires", async () => {
  await begin();
  const [x, y] = (await myCog()).pos;
  await page.mouse.move(...(await onScreen([x, y - 200])));
  await ticks(20);
  const game = await played();
  const aims = [1, 2, 12, 20].map((at) => game.state(at).cogs[0].aim);
  assert.deepEqual(aims, [5, 10, 60, 64]);
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await buttonsAfter(1), FIRE);
});

test("in first person the mouse is captured and turns, and forward is ahead", async () => {
  await begin();
  await page.mouse.move(900, 400);
  await press("KeyV");
  await until(() => page.evaluate(() => document.pointerLockElement !== null));
  for (let x = 900; x >= 200; x -= 50) {
    await page.mouse.move(x, 400);
    await ticks(1);
  }
  await page.keyboard.down("KeyW");
  await ticks(2);
  const { aim, buttons } = await myCog();
  assert.ok(Math.abs(aim - 66) <= 1, `it aims at ${aim}`);
  assert.equal(buttons & (UP | DOWN), UP);
  await page.evaluate(() => document.exitPointerLock());
  await shown(".dialog.pause");
});

test("another tab releases the keys and pauses, and nothing is caught up afterwards", async () => {
  await visit("seed=7");
  await page.evaluate(() => window.arcade.start());
  await page.keyboard.down("KeyS");
  await until(async () => (await tick()) > 5);
  const first = page;
  await (await newTab()).bringToFront();
  await until(() => first.evaluate(() => window.arcade.paused));
  const stopped = await first.evaluate(() => window.arcade.tick);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await first.bringToFront();
  assert.equal(await first.evaluate(() => window.arcade.tick), stopped);

  const resumed = first.evaluate(async (stopped) => {
    while (window.arcade.tick === stopped) await new Promise(requestAnimationFrame);
    return { tick: window.arcade.tick, bytes: [...window.arcade.replay()] };
  }, stopped);
  await click(".pause .primary", first);
  const { tick: next, bytes } = await resumed;
  assert.ok(next <= stopped + 3, `it went from ${stopped} to ${next}`);
  const game = checked(bytes);
  assert.deepEqual(
    [stopped, next].map((at) => game.state(at).cogs[0].buttons),
    [DOWN, 0],
  );
});

test("two thumbs walk, aim and fire at once, in both views", async () => {
  await page.setViewport({ width: 844, height: 390, hasTouch: true, isMobile: true });
  await begin();
  const left = await page.touchscreen.touchStart(120, 250);
  const right = await page.touchscreen.touchStart(700, 250);
  await left.move(120, 300);
  await right.move(700, 225);
  // Moves are delivered with the browser's own frames.
  await shown(".stick.aim.held");
  await until(async () => (await buttonsAfter(1)) === (DOWN | TURN_LEFT));
  await ticks(20);
  assert.deepEqual([(await myCog()).aim, (await myCog()).shots_fired], [64, 0]);
  await right.move(700, 190);
  await shown(".stick.at-rim.aim");
  assert.equal(await buttonsAfter(1), DOWN | FIRE);
  await Promise.all([left.end(), right.end()]);
  assert.equal(await buttonsAfter(20), 0);

  await (await shown("[data-command=view]")).tap();
  const drag = await page.touchscreen.touchStart(600, 150);
  await drag.move(700, 150);
  await drag.end();
  await ticks(10);
  assert.deepEqual([(await myCog()).aim, (await myCog()).shots_fired], [64 - 23, 1]);
  await (await shown(".trigger")).tap();
  await ticks(6);
  assert.equal((await myCog()).shots_fired, 2);
});

test("a gamepad works the menu, plays, gives orders and pauses", async () => {
  // No browser can be sent a gamepad's events, so this one stands in for the device.
  await page.evaluateOnNewDocument(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  });
  const tap = async (...buttons) => {
    for (const [button, pressed] of buttons.flatMap((one) => [
      [one, true],
      [one, false],
    ])) {
      await page.evaluate((n, pressed) => (window.pad.buttons[n] = { pressed }), button, pressed);
      await frames(0, 60);
    }
  };
  const [A, START, D_UP, D_DOWN, D_RIGHT, TRIGGER] = [0, 9, 12, 13, 15, 7];
  await stopClock();
  await visit("seed=7");
  await tap(D_DOWN, D_DOWN, D_DOWN, D_DOWN, D_DOWN, D_RIGHT, START);
  assert.match(await text(".get-ready"), /Normal.*Left stick moves/);

  await page.evaluate(() => (window.pad.axes = [0, -0.9, 0, -1]));
  await ticks(1);
  assert.equal(await buttonsAfter(1), UP | TURN_LEFT);
  await ticks(20);
  await page.evaluate(() => (window.pad.axes = [0.1, 0.1, 0, 0]));
  await tap(TRIGGER, D_UP);
  assert.equal(await buttonsAfter(1), FIRE);
  const game = await played();
  assert.deepEqual([game.state().cogs[0].aim, game.orders().at(-1).source], [64, "human"]);

  await tap(START);
  assert.equal(await paused(), true);
  await tap(A);
  assert.equal(await paused(), false);
  await page.evaluate(() => window.dispatchEvent(new Event("gamepaddisconnected")));
  assert.equal(await paused(), true);

  // A is fire, and may still be tapped as the game ends. No time passes, however slow the machine.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await tap(A);
  await ticks(2592);
  await tap(A, A, START);
  assert.equal(await tick(), 2592);
});

test("a modifier cannot be a control, and Esc first takes back a question", async () => {
  await begin();
  await click("[data-command=attack]");
  await press("Escape");
  assert.equal(await paused(), false);
  await press("Escape");
  await click(".pause [data-dialog=options]");
  await click('[aria-label="Fire, key: Space"]');
  await press("ControlLeft");
  assert.match(await text(".remark"), /left to the browser/);
  await shown('[aria-label="Fire, key: Space"]');
});

test("a commander needs no pointer, and is told when a typed order is none", async () => {
  await stopClock();
  await visit("seed=7&mode=commander");
  await press("Enter", "KeyT", "Home", "Enter", "Digit4", "KeyQ", "ArrowDown", "Enter");
  await click("summary");
  await (await shown(".desk input")).type("go hold the map\n");
  assert.match(await text(".mended"), /no intent or target/);
  await (await shown(".by-name select")).press("Space");
  await ticks(1);
  const own = (await played()).orders().filter(({ seat }) => seat % 2 === 0);
  assert.deepEqual([own[3].intent, own[3].at, own[0].repairs], ["hold", "B1", ["no_order"]]);
});
