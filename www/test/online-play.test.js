// Chromium and Firefox play each kind of room together, over a good line and over a bad one.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../harness/browser.js";
import { wireTo } from "../harness/wire.js";
import { eventually, person, startServer } from "./online-driver.js";

let browsers;
before(async () => (browsers = await Promise.all([launch("chromium"), launch("firefox")])));
after(() => Promise.all(browsers.map((browser) => browser.close())));

const LINES = [
  { line: "a good line", delay: 0, drops: false, seconds: 8 },
  { line: "150 ms of delay and a dropped connection", delay: 150, drops: true, seconds: 13 },
];

/** Ada has Chromium and Bob has Firefox, each on a wire of their own. */
async function gather(t, delay, ...options) {
  const server = await startServer(t, ...options);
  const wires = await Promise.all(browsers.map(() => wireTo(server.url, delay)));
  t.after(() => wires.forEach((wire) => wire.close()));
  const people = await Promise.all(browsers.map((browser, n) => person(t, browser, wires[n].url)));
  const both = (work) => Promise.all(people.map(work));
  /** Bob is cut off, both are told, and he comes back. */
  const drop = async () => {
    wires[1].cut();
    await people[1].reads(".notice", /Reconnecting/);
    await people[0].reads(".notice", /has (lost their connection|gone for now)/);
    const { tick } = await people[1].checked();
    wires[1].isCut = false;
    await eventually(async () => {
      // Ticks count from 0 again in a realm's next segment.
      const now = (await people[1].checked()).tick;
      return now > (now < tick ? 0 : tick) + 5;
    });
  };
  return { server, people, both, drop };
}

async function meet({ server, people }, options) {
  const { id } = await server.call("rooms", options);
  for (const [place, name] of ["Ada", "Bob"].entries()) {
    await people[place].visit(`room=${id}`);
    await people[place].type(".guest-name input", `${name}\n`);
    await people[0].reads(".gathering .roster", new RegExp(name));
  }
  await people[0].click(".start");
}

const underWay = (one) => eventually(async () => (await one.checked())?.tick > 2);

/** Holds the keys that lead from one place to another, for a moment. */
async function swimToward({ page: { keyboard } }, from, to) {
  const gaps = to.map((along, axis) => along - from[axis]);
  const keys = gaps.flatMap((gap, axis) =>
    Math.abs(gap) < 12 ? [] : ["ad", "ws"][axis][+(gap > 0)],
  );
  for (const key of keys) await keyboard.down(key);
  await sleep(250);
  for (const key of keys) await keyboard.up(key);
}

/** Both browsers' own last hashes must be the recording's. */
async function ending({ server, people, both }) {
  await both((one) => eventually(() => one.page.$("tickreel-online >>> .theatre a[href]")));
  const address = await (
    await people[0].find(".theatre a")
  ).evaluate((a) => a.getAttribute("href"));
  const { hashes, inspect } = await server.fetch(address);
  const last = { tick: hashes.length - 1, hash: hashes.at(-1) };
  assert.deepEqual(await both((one) => one.checked()), [last, last]);
  return { inspect, tick: last.tick };
}

for (const { line, delay, drops, seconds } of LINES) {
  test(`a Deathmatch ends on one hash, over ${line}`, async (t) => {
    const table = await gather(t, delay, "--realms", "none");
    await meet(table, { game: "deathmatch", seconds });
    await table.both(underWay);
    if (drops) await table.drop();
    await table.both((one) => one.page.keyboard.down(" "));
    await table.people[0].page.keyboard.press("1");
    const ms = parseInt(await table.people[1].text(".delay"));
    assert.ok(ms >= delay, `${ms} ms`);

    const { inspect, tick } = await ending(table);
    const [{ seats }] = inspect("--json");
    assert.equal(tick, 24 * seconds);
    assert.deepEqual([seats[0].name, seats[1].name], ["Ada", "Bob"]);
    assert.ok(seats[0].shots_fired > 0 && seats[1].shots_fired > 0);
    const advised = inspect("--orders").filter(
      ({ source, intent }) => source === "human" && intent,
    );
    assert.deepEqual([...new Set(advised.map(({ seat }) => seat))], [2, 4, 6]);
    const bobs = inspect("--orders").filter(({ seat }) => seat === 1);
    assert.equal(
      bobs.some(({ source }) => source === "scripted"),
      drops,
    );
    assert.equal(bobs.at(-1).source, "human");
  });

  test(`a Battle ends on one hash, over ${line}`, async (t) => {
    const table = await gather(t, delay, "--realms", "none");
    await meet(table, { game: "gospers", seconds });
    await table.both(underWay);
    await table.people[1].reads(".claims", /Blue Ada.*Orange Bob/);
    await table.both((one) =>
      eventually(() => one.page.$("tickreel-online >>> .get-ready[hidden]")),
    );
    if (drops) await table.drop();
    // Any one place may be water.
    for (const down of [0.3, 0.5, 0.7])
      await table.both((one, n) => one.point(0.3 + 0.4 * n, down));

    const { inspect } = await ending(table);
    const casts = inspect("--events").filter(({ cast }) => cast);
    assert.deepEqual(new Set(casts.map(({ seat }) => seat)), new Set([0, 1]));
  });

  test(`strangers in a level form a team, split, and end on one hash, over ${line}`, async (t) => {
    const table = await gather(t, delay, "--realms", "none");
    const [ada, bob] = table.people;
    const { id } = await table.server.call("rooms", {
      game: "protozoa",
      level: "salt",
      seconds: seconds + 10,
    });
    // The level's time runs from the first arrival, so the scripts are loaded before that.
    await table.both(
      async (one) => (await one.visit(`room=${id}&watch`), one.find(".theatre .primary")),
    );
    for (const one of table.people) (await one.click(".theatre .primary"), await underWay(one));
    const isOffered = (one) => one.page.$("tickreel-online >>> .offer:not([hidden])");
    await eventually(async () => {
      const [{ at: first }, { at: second }] = table.server.standings().seats;
      await table.both((one, n) => swimToward(one, ...(n ? [second, first] : [first, second])));
      return (await table.both(isOffered)).every(Boolean);
    });
    await table.both((one) => one.page.keyboard.press("y"));
    await table.both((one) => one.find(".part:enabled"));
    if (drops) await table.drop();
    await bob.click(".part");
    await ada.find(".part:disabled");

    const kinds = (await ending(table)).inspect("--events").map(({ kind }) => kind);
    assert.ok(
      kinds.indexOf("merger") > 0 && kinds.indexOf("split") > kinds.indexOf("merger"),
      `${kinds}`,
    );
  });

  test(`a realm is one world for both, across its segments, over ${line}`, async (t) => {
    const table = await gather(t, delay, "--realms", "verdance", "--segment", "4");
    const { server, people, both } = table;
    await both(async (one, n) => {
      await one.visit();
      await one.click(".enter");
      await one.signUp(["Ada", "Bob"][n]);
      await one.click(".begin");
    });
    if (drops) await table.drop();
    const settled = async () => {
      const [{ leaderboard }] = await server.call("realms");
      return ["Ada", "Bob"].map((name) => leaderboard.find((it) => it.name === name)?.gospers > 0);
    };
    await eventually(async () => {
      for (const [n, is] of (await settled()).entries()) {
        if (!is) await people[n].point(0.2 + 0.6 * Math.random(), 0.2 + 0.5 * Math.random());
      }
      return (await settled()).every(Boolean);
    });
    await people[0].click("[data-message=Bob]");
    await people[0].type(".mail [name=text]", "<i>Go</i> green\n");
    await people[1].reads(".notice", /^Ada: <i>Go<\/i> green$/);

    const seen = [new Set(), new Set()];
    const shared = () => [...seen[0]].find((one) => seen[1].has(one));
    await eventually(async () => {
      await both(async (one, n) => seen[n].add(JSON.stringify(await one.checked())));
      return shared();
    });
    const { tick, hash } = JSON.parse(shared());
    await eventually(async () => {
      const [latest] = await server.call("realms/verdance/history");
      return latest && (await server.fetch(latest.replay)).hashes[tick] === hash;
    });
  });
}
