// Themes, screens of every kind, touch, and access for those who cannot see or use a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import {
  attribute,
  click,
  colourAt,
  countPixels,
  each,
  events,
  focus,
  isShown,
  onScreen,
  open,
  page,
  part,
  parts,
  paused,
  playFrames,
  post,
  press,
  seek,
  set,
  settle,
  texts,
  tick,
  usePages,
} from "./driver.js";

usePages();

const PHONE = { width: 360, height: 800, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const prefer = (name, value) => page.emulateMediaFeatures([{ name, value }]);
const style = async (selector, property) =>
  (await part(selector)).evaluate((one, property) => getComputedStyle(one)[property], property);
const boxOf = async (selector) => (await part(selector)).boundingBox();

/** Whether the frame, and the board's floor, are light. */
async function lightness() {
  await settle();
  const frame = Number(/\d+/.exec(await style(".frame", "backgroundColor")));
  return [frame, (await colourAt([200, 30], ".backdrop"))[1]].map((value) => value > 128);
}

test("the theme follows the reader's, unless the attribute says otherwise", async () => {
  await prefer("prefers-color-scheme", "light");
  await open();
  assert.deepEqual(await lightness(), [true, true]);
  await prefer("prefers-color-scheme", "dark");
  await settle();
  assert.deepEqual(await lightness(), [false, false]);
  await click("[data-action=options]");
  await (await part(".theme")).select("light");
  assert.deepEqual([await lightness(), await attribute("theme")], [[true, true], "light"]);
});

test("the page's variables colour the frame and the board, also when they change later", async () => {
  await open('start="1300"');
  assert.equal(await countPixels(".picture", [255, 0, 255]), 0);
  await page.addStyleTag({
    content: "body { --tickreel-surface: linen; --tickreel-red: hsl(300 100% 50%) }",
  });
  await settle();
  await settle();
  assert.equal(await style(".frame", "backgroundColor"), "rgb(250, 240, 230)");
  assert.ok((await countPixels(".picture", [255, 0, 255])) > 100);
});

test("each team's name has a shape of its own", async () => {
  await open('start="1300"');
  const shapes = await each(
    ".feed bdi[data-tone]",
    (one) => `${one.dataset.tone} ${getComputedStyle(one, "::before").content}`,
  );
  assert.deepEqual(new Set(shapes), new Set(['red "▲" / ""', 'blue "■" / ""']));
});

test("reduced motion stops autoplay, animations and flashes", async () => {
  const shot = events.find(({ kind }) => kind === "shot");
  const observed = [];
  for (const wish of ["no-preference", "reduce"]) {
    await prefer("prefers-reduced-motion", wish);
    await open('autoplay theme="dark" style="--tickreel-flash: lime"');
    const plays = !(await paused());
    await page.evaluate(() => window.player.pause());
    await seek(shot.tick);
    const flash = await countPixels(".picture", [0, 255, 0]);
    await seek(2592);
    observed.push({ plays, flash, animation: await style(".end-card", "animationName") });
  }
  const [usual, calm] = observed;
  assert.deepEqual(
    [usual.plays, usual.animation, calm.plays, calm.animation],
    [true, "arrive", false, "none"],
  );
  assert.ok(calm.flash < usual.flash - 30, `${calm.flash} against ${usual.flash}`);
});

test("every canvas has a pixel for each of the screen's, at any ratio", async () => {
  await open();
  await click(".eye");
  for (const deviceScaleFactor of [1.25, 3, 1]) {
    // Emulation tells a page of a new ratio only if the window changes too. The player does not.
    await page.setViewport({ width: 1280, height: 900 + 4 * deviceScaleFactor, deviceScaleFactor });
    await page.waitForFunction(() =>
      [...window.player.shadowRoot.querySelectorAll("canvas")].every((canvas) => {
        const box = canvas.getBoundingClientRect();
        return ["width", "height"].every(
          (side) => Math.abs(canvas[side] - box[side] * devicePixelRatio) <= 1,
        );
      }),
    );
  }
});

test("at 360 px nothing sticks out, and each control is large enough to tap", async () => {
  await page.setViewport(PHONE);
  await open('start="2592" pov="RED-gamma"');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const frame = await boxOf(".frame");
  const boxes = await each(":is(button, select, td, .badge)", (one) => ({
    ...one.getBoundingClientRect().toJSON(),
    tag: one.localName,
  }));
  for (const { left, right, width, height, tag } of boxes.filter(({ width }) => width > 0)) {
    assert.ok(left >= frame.x && right <= frame.x + frame.width, `a ${tag} ends at ${right}`);
    if (tag === "button")
      assert.ok(width >= 24 && height >= 24, `a button is ${width} by ${height}`);
  }
});

test("a finger scrubs, pinches and pans, and otherwise scrolls the page", async () => {
  await page.setViewport(PHONE);
  await post('<tickreel-player src="match.replay"></tickreel-player><p style="height: 2000px">');
  await page.evaluate(() => window.player.verified);
  const session = await page.createCDPSession();
  async function swipe(...fingers) {
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) =>
      fingers.map(([x, y, dx, dy], id) => ({ x: x + dx * share, y: y + dy * share, id }));
    await touch("touchStart", at(0));
    for (let step = 1; step <= 8; step++) await touch("touchMove", at(step / 8));
    await touch("touchEnd", []);
    await settle();
  }

  const track = await boxOf(".track");
  await swipe([track.x + 20, track.y + 20, track.width / 2 - 20, 0]);
  assert.ok(Math.abs((await tick()) - 1296) < 10);
  const [x, y] = await onScreen([617, 329]);
  await swipe([x - 20, y, -60, 0], [x + 20, y, 60, 0]);
  assert.ok(await isShown(".zoomed"));
  const before = await colourAt([617, 329], ".backdrop");
  await swipe([x, y + 30, 0, -70]);
  assert.notDeepEqual(await colourAt([617, 329], ".backdrop"), before);
  assert.deepEqual([await page.evaluate(() => scrollY), await paused()], [0, true]);

  await swipe([x - 120, y, 110, 0], [x + 120, y, -110, 0]);
  await swipe([x, y + 30, 0, -70]);
  assert.ok((await page.evaluate(() => scrollY)) > 20);

  const [at, moved] = [await tick(), await boxOf(".track")];
  await swipe([moved.x + moved.width - 20, moved.y + 20, 0, -70]);
  assert.equal(await tick(), at);
});

test("a narrow player turns from the commentary to the scoreboard, or to whoever is followed", async () => {
  await page.setViewport(PHONE);
  await open('start="1300"');
  const panels = () => Promise.all([".feed", ".scoreboard", ".dossier"].map(isShown));
  const { height } = await boxOf(".frame");
  assert.deepEqual(await panels(), [true, false, false]);
  await click(".flip");
  assert.deepEqual(await panels(), [false, true, false]);
  await click(".cogs button");
  assert.deepEqual(await panels(), [false, false, true]);
  assert.equal((await boxOf(".frame")).height, height);
  await click(".flip");
  assert.deepEqual(await panels(), [true, false, false]);
});

test("on a phone on its side, the score, the board and the controls fit the window", async () => {
  await page.setViewport({ ...PHONE, width: 740, height: 360 });
  await open();
  assert.ok((await boxOf(".main")).height <= 360 && (await boxOf(".board")).height >= 170);
});

test("f fills the screen with all of the player in sight, and leaves it again", async () => {
  await page.setViewport({ width: 1280, height: 720 });
  await open('style="width: 500px"');
  await focus();
  await press("f");
  await page.waitForFunction(() => document.fullscreenElement === window.player);
  await settle();
  const [frame, controls, board] = await Promise.all([".frame", ".controls", ".board"].map(boxOf));
  assert.deepEqual([frame.width, frame.height], [1280, 720]);
  assert.ok(controls.y + controls.height <= 720 && board.height > 400);
  await press("f");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("in full screen it plays, wherever the page is scrolled to, and the page keeps its place", async () => {
  await post('<tickreel-player src="match.replay"></tickreel-player><p style="height: 400px">');
  await page.evaluate(() => window.player.verified.then(() => scrollTo(0, 200)));
  await focus();
  await press("f");
  await page.waitForFunction(() => document.fullscreenElement === window.player);
  await settle();
  await press("Space");
  await page.waitForFunction(() => window.player.tick > 5);
  await press("f");
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal(await page.evaluate(() => scrollY), 200);
});

test("where full screen is refused, the player covers the window instead", async () => {
  await page.evaluateOnNewDocument(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: false }),
  );
  await open('style="width: 500px; transform: scale(1)"');
  await click("[data-action=fullScreen]");
  assert.deepEqual(await boxOf(".frame"), { x: 0, y: 0, width: 1280, height: 900 });
  await press("Escape");
  assert.equal((await boxOf(".frame")).width, 500);
});

test("with fill, the board and the controls fit any height that the page gives", async () => {
  for (const [width, height] of [
    [740, 360],
    [720, 500],
    [360, 600],
    [375, 450],
    [560, 315],
    [1400, 500],
    [800, 1200],
  ]) {
    await page.setViewport({ width: 1440, height: 1300 });
    await open(`fill style="width: ${width}px; height: ${height}px"`);
    const [frame, controls, board] = await Promise.all(
      [".frame", ".controls", ".board"].map(boxOf),
    );
    assert.equal(frame.height, height);
    assert.ok(
      controls.y + controls.height <= frame.y + height && board.height > 160,
      `${width} by ${height}`,
    );
  }
});

for (const theme of ["light", "dark"]) {
  for (const width of [360, 720, 1440]) {
    test(`axe finds nothing serious in ${theme} at ${width} px`, async () => {
      await page.setViewport({ width, height: 1100 });
      await prefer("prefers-reduced-motion", "reduce");
      await open(`theme="${theme}"`);
      const findings = [];
      for (const change of [
        () => {},
        () => seek(1300).then(() => click(".beat[data-count]")),
        () =>
          press("Escape")
            .then(() => click(".eye"))
            .then(() => set("pov", "BLUE-beta")),
        () => click("[data-action=options]"),
        () => click("[data-action=share]"),
        () => click(".controls [data-action=help]"),
        () => press("Escape", "End"),
        () =>
          set("src", "missing.replay").then(() =>
            page.waitForSelector("tickreel-player >>> [data-state=error]"),
          ),
      ]) {
        await change();
        findings.push(...(await seriousFindings(page, "tickreel-player")));
      }
      assert.deepEqual(findings, []);
    });
  }
}

test("a screen reader finds the feed as a log of buttons, and hears lines as they happen", async () => {
  const kill = events.find(({ kind }) => kind === "kill");
  await open(`start="${kill.tick - 1}"`);
  await playFrames(1, 24);
  assert.deepEqual(await texts("[aria-live=polite]"), [""]);
  await seek(kill.tick - 1);
  await focus();
  await playFrames(1, 24);
  assert.ok((await texts("[aria-live=polite]"))[0].includes(kill.feed));

  const log = await page.$("::-p-aria(Commentary[role='log'])");
  const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
  const tree = await page.accessibility.snapshot({ root: log, interestingOnly: false });
  const names = nodes(tree)
    .filter(({ role }) => role === "button")
    .map(({ name }) => name.replace(/\s+/g, " "));
  assert.ok(
    names.some((name) => name.endsWith(kill.feed)),
    names.join("; "),
  );
});

test("Tab passes the beats and the feed in one stop each, and arrows move inside them", async () => {
  await open('start="1300"');
  const focused = () => page.evaluate(() => window.player.shadowRoot.activeElement?.className);
  const stops = [];
  do await press("Tab");
  while (stops.push(await focused()) < 60 && stops.at(-1) !== undefined);
  const count = (name) => stops.filter((classes) => classes?.split(" ").includes(name)).length;
  assert.deepEqual(["beat", "moment", "scrubber", "eye"].map(count), [1, 1, 1, 8]);

  await (await parts(".feed button"))[0].focus();
  await press("ArrowDown", "ArrowDown", "Enter");
  assert.equal(
    await tick(),
    events.filter(({ feed, tick }) => feed && tick <= 1300).at(-3).tick - 48,
  );
  // The line has left the feed, but the focus has not, and the keys still work.
  await press("ArrowDown", "k");
  assert.deepEqual(
    [await focused(), await attribute("speed"), await paused()],
    ["moment", null, false],
  );
});
