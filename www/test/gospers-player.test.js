// Watching and studying a world of gospers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { seriousFindings } from "../harness/axe.js";
import { launch } from "../harness/browser.js";
import { tickreel } from "../harness/cli.js";
import { recordedHashes, takeApart } from "../harness/replay.js";
import {
  attribute,
  click,
  each,
  focus,
  inScratch,
  isShown,
  labels,
  open,
  page,
  part,
  parts,
  paused,
  pictures,
  post,
  press,
  seek,
  set,
  settle,
  site,
  texts,
  tick,
  usePages,
} from "./driver.js";

const [WIDTH, HEIGHT, TICKS, STUDIED] = [60, 40, 5000, 4320];

function record(name, ...options) {
  const size = `${WIDTH}x${HEIGHT}`;
  tickreel("match", "gospers", "--size", size, "--seed", "1", "--out", name, ...options);
  return readFileSync(inScratch(name));
}

const world = record("world.replay", "--ticks", `${TICKS}`);
const hashes = recordedHashes(world);
const keyframes = takeApart(world).flatMap(({ kind, tick }) => (kind === "keyf" ? [tick] : []));
const stateAt = (tick, name = "world.replay") =>
  JSON.parse(tickreel("inspect", name, "--tick", `${tick}`));
const { occupants, tree, diets, gospers } = stateAt(STUDIED);

const figure = (number) => number.toLocaleString("en");
const text = async (selector) => (await texts(selector))[0];
const picture = async () => crc32((await pictures(".picture"))[0]);
const study = () => open(`start="${STUDIED}"`, world);
/** One that is on its way to a tile may be further from it than its neighbour is. */
const still = occupants.find(({ phase, action }) => phase === "gosper" && action === "rest");

/** Where in the window the middle of a tile is, while the board is not zoomed. */
async function onScreen([x, y]) {
  const box = await (await part(".board")).boundingBox();
  const side = Math.min(box.width / WIDTH, box.height / HEIGHT);
  return [
    box.x + box.width / 2 + (x + 0.5 - WIDTH / 2) * side,
    box.y + box.height / 2 + (y + 0.5 - HEIGHT / 2) * side,
  ];
}

/** The observatory catches up a moment after the picture. */
function untilShown(selector, wanted) {
  const isSo = (selector, wanted) =>
    window.player.shadowRoot.querySelector(selector).textContent === wanted;
  return page.waitForFunction(isSo, {}, selector, wanted);
}

usePages();

test("a click inspects a gosper, and from there its tile; Escape lets go", async () => {
  await study();
  assert.equal(await text(".census .living"), figure(gospers));
  assert.deepEqual([await isShown(".eye"), await isShown(".notice")], [false, false]);
  const plain = await picture();
  await page.mouse.click(...(await onScreen(still.tile)));

  assert.equal(await paused(), true);
  assert.equal(await text(".creature .called"), `Gosper ${still.id}`);
  assert.deepEqual((await texts(".traits .reading")).map(Number), Object.values(still.stats));
  assert.match(await text(".vitals .reading"), RegExp(`^${figure(still.energy)} / `));
  const scores = await texts(".choices li:not(.vacant) .choice b");
  const numbers = scores.map((score) => Number(score.replace("−", "-")));
  assert.ok(numbers.length > 0);
  assert.deepEqual(
    numbers,
    numbers.toSorted((a, b) => b - a),
  );
  assert.deepEqual(await parts(".observatory [type=range]"), []);
  assert.notEqual(await picture(), plain);

  await click(".to-tile");
  assert.equal(await text(".plot .facts"), `Tile ${still.tile.join(", ")}`);
  await click(".to-occupant");
  assert.equal(await isShown(".creature"), true);
  await seek(0);
  await untilShown(".absence", `Gosper ${still.id} is not in the world.`);
  await seek(STUDIED);
  await press("Escape");
  assert.deepEqual([await isShown(".welcome"), await picture()], [true, plain]);
});

test("following zooms in and keeps a gosper in the middle, until the board is dragged", async () => {
  await study();
  const fromMiddle = ({ tile: [x, y] }) => Math.hypot(x - WIDTH / 2, y - HEIGHT / 2);
  const resting = occupants.filter(({ phase, action }) => phase === "gosper" && action === "rest");
  const [near] = resting.sort((a, b) => fromMiddle(a) - fromMiddle(b));
  await page.mouse.click(...(await onScreen(near.tile)));
  await click(".pursue");
  assert.equal(await isShown(".zoomed"), true);
  await click(".creature .unpick");
  await click(".board");
  assert.equal(await text(".creature .called"), `Gosper ${near.id}`);

  const isFollowing = async () => (await each(".pursue", (one) => one.ariaPressed))[0];
  await click(".pursue");
  assert.equal(await isFollowing(), "true");
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(340, 330, { steps: 3 });
  await page.mouse.up();
  assert.equal(await isFollowing(), "false");
});

test("the graphs read out the census, and the keys and the legend work them", async () => {
  await study();
  await click("#graphs-tab");
  const readings = async () => (await texts(".population .keys b")).slice(0, 4);
  const { parasite, meat, mixed, plant } = diets;
  assert.deepEqual(await readings(), [parasite, meat, mixed, plant].map(figure));

  await (await part(".population .area")).focus();
  await press("Home");
  assert.equal(await text(".population .moment-read"), "0:00, generation 0");
  assert.equal(await tick(), STUDIED);
  const box = await (await part(".averages .area")).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 20);
  assert.match(await text(".averages .moment-read"), /^1:(2[89]|3[012]), /);

  const drawn = async () =>
    (await each(".averages path", (one) => one.getAttribute("d"))).filter(Boolean).length;
  const before = await drawn();
  await click(".averages .keys [aria-pressed=false]");
  assert.equal(await drawn(), before + 1);
  await seek(1440);
  await untilShown(".population .along :last-child", "1:00");
});

test("the tree has every lineage under its parent, and picking one highlights it", async () => {
  await study();
  const plain = await picture();
  await (await part("#inspector-tab")).focus();
  await press("ArrowLeft");
  const names = await texts(".kin bdi");
  assert.deepEqual(names.toSorted(), tree.map(({ name }) => name).sort());
  for (const { name, parent } of tree.filter(({ parent }) => parent !== null)) {
    assert.ok(names.indexOf(tree.find(({ id }) => id === parent).name) < names.indexOf(name));
  }
  assert.equal((await parts("li.extinct")).length, tree.filter(({ died }) => died !== null).length);

  const [largest] = tree.toSorted((a, b) => b.members - a.members);
  await press("Tab", "Tab", ...Array(names.indexOf(largest.name)).fill("ArrowDown"), "Enter");
  assert.equal(await text(".clan .called"), largest.name);
  assert.match(await text(".clan .facts"), RegExp(`${figure(largest.members)} alive`));
  assert.notEqual(await picture(), plain);
  await click(".to-member");
  assert.equal(await text(".creature .called"), `Gosper ${largest.example}`);
});

test("beats and the feed lead to their moments, and the end card sums the world up", async () => {
  await study();
  assert.ok((await labels(".beat")).length > 1);
  const [minutes, seconds] = (await text(".feed time")).split(":").map(Number);
  await click(".feed .moment");
  await page.waitForFunction(
    (second) => Math.floor(window.player.tick / 24) === second,
    {},
    Math.max(60 * minutes + seconds - 2, 0),
  );
  await (await part(".speed")).select("64");
  assert.equal(await attribute("speed"), "64");

  await seek(TICKS);
  const { gospers, births } = stateAt(TICKS);
  const [alive, , born] = await texts(".end-card dd");
  assert.deepEqual([alive, born], [gospers, births].map(figure));
  assert.equal(await isShown(".end-card .dynasties li"), true);
});

test("during a long seek the playhead is already there, and only the arrival is an event", async () => {
  site.files.set("x.replay", world);
  await post('<tickreel-player src="x.replay"></tickreel-player>');
  const { playhead, early, updates } = await page.evaluate(async (target) => {
    const { player } = window;
    await player.ready;
    const updates = [];
    player.addEventListener("timeupdate", ({ detail }) => updates.push(detail.tick));
    const seeks = [target - 200, target - 100, target].map((tick) => player.seek(tick));
    const [playhead, early] = [player.shadowRoot.querySelector(".scrubber").value, player.tick];
    await Promise.all(seeks);
    return { playhead, early, updates };
  }, keyframes[1] - 1);
  assert.ok(early >= keyframes[0] && early < keyframes[1] - 1, "it starts from the keyframe");
  assert.deepEqual([Number(playhead), updates], [keyframes[1] - 1, [keyframes[1] - 1]]);
});

test("the hero can be followed and inspected, though it has no lifespan", async () => {
  await open('pov="hero"', record("hero.replay", "--mode", "arcade", "--ticks", "48"));
  assert.equal(await isShown(".zoomed"), true);
  await focus();
  await press("Escape");
  const { hero } = stateAt(0, "hero.replay");
  await page.mouse.click(...(await onScreen(hero.at.map((along) => along / 16 - 0.5))));
  assert.equal(await text(".creature .called"), `The hero, gosper ${hero.id}`);
  assert.equal(await isShown(".choices"), false);
});

for (const [mode, bots, beat, figures] of [
  ["mission", "hard", "goal", /^First Garden.*left.*goals met/],
  ["zombie", "idle", "wave", /colonists/],
  ["hunt", "hard", "strike", /hunting/],
  ["battle", "hard,idle", "goal", /^Battle: .* leftBlue \d+%.*Orange 0%/],
  ["voyage", "idle", "strike", /hull 0, against .* points/],
]) {
  test(`a replay of ${mode} has its own headline, primer, beats and end card`, async () => {
    const options = ["--mode", mode, "--bots", bots, "--seed", "1", "--out", "goal.replay"];
    const { ticks, contest } = JSON.parse(tickreel("match", "gospers", ...options, "--json"));
    await open("", readFileSync(inScratch("goal.replay")));
    assert.equal(await isShown(".zoomed"), mode === "voyage", "only the ship is followed");
    assert.equal(await text(".primer .brief"), contest.brief);
    assert.deepEqual(
      new Set(await each(".primer [data-modes]", (part) => part.dataset.modes)),
      new Set([mode]),
    );
    const beats = await each(".beat", (button) => button.dataset.kind);
    assert.ok(beats.includes(beat), `${beats}`);
    await seek(ticks);
    assert.match(await text(".census"), figures);
    assert.equal(await text(".outcome"), contest.result);
    assert.equal(/Population/.test(await text(".legend")), mode === "mission");
    assert.deepEqual([await isShown(".totals dd"), await isShown(".drift")], [true, false]);
  });
}

test("on a phone, every tab fits and passes axe in either theme", async () => {
  await page.setViewport({ width: 360, height: 740, hasTouch: true, isMobile: true });
  await study();
  await page.touchscreen.tap(...(await onScreen(still.tile)));
  await page.waitForSelector("tickreel-player >>> .creature:not([hidden])");
  for (const [opener, theme] of [
    ["#inspector-tab", "light"],
    [".to-lineage", "dark"],
    ["#graphs-tab", "light"],
  ]) {
    await set("theme", theme);
    await (await part(opener)).tap();
    await settle();
    assert.deepEqual(await seriousFindings(page), []);
    const spills = await each(".frame, .leaf", (one) => one.scrollWidth - one.clientWidth);
    assert.equal(Math.max(...spills), 0);
  }
});

for (const name of ["chromium", "firefox"]) {
  test(`${name} reaches the native hashes through keyframes, before and after the check`, async () => {
    const browser = name === "chromium" ? null : await launch(name);
    try {
      const tab = (await browser?.newPage()) ?? page;
      site.files.set("x.replay", world);
      await tab.goto(site.url);
      const around = keyframes.toReversed().flatMap((tick) => [tick + 40, tick + 39, tick - 1]);
      const ticks = [TICKS, ...around, 0].map((tick) => Math.min(tick, TICKS));
      const seen = await tab.evaluate(async (ticks) => {
        document.body.innerHTML = '<tickreel-player src="x.replay"></tickreel-player>';
        const player = document.body.firstChild;
        const visit = async () => {
          const hashes = [];
          for (const tick of ticks) hashes.push(await player.seek(tick).then(() => player.hash));
          return hashes;
        };
        return [await visit(), (await player.verified).state, await visit()];
      }, ticks);
      const recorded = ticks.map((tick) => hashes[tick]);
      assert.deepEqual(seen, [recorded, "verified", recorded]);
    } finally {
      await browser?.close();
    }
  });
}
