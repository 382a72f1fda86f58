// What the Arcade's tests share: a site, a page with storage of its own, and a clock to turn by hand.

import assert from "node:assert/strict";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { resize, watchedPage } from "../harness/browser.js";
import { scratch, tickreel } from "../harness/cli.js";
import { browser, useBrowser } from "./browsers.js";

export const SITE = join(scratch, "site");
export const onDisk = (path) => `${pathToFileURL(SITE)}/${path}`;

export const PHONE = { width: 375, height: 667, hasTouch: true, isMobile: true };

export { browser };
/** The present test's profile and page. */
export let profile, page;
let problems, downloads;

/** Gives each test a new profile, and fails it if a script there throws. */
export function useArcade(name = "chromium") {
  useBrowser(name);
  before(() => existsSync(SITE) || tickreel("site", SITE));
  beforeEach(async () => {
    [problems, downloads] = [[], mkdtempSync(join(scratch, "downloads-"))];
    const downloadBehavior = { policy: "allow", downloadPath: downloads };
    profile = await browser.createBrowserContext(name === "chromium" ? { downloadBehavior } : {});
    await newTab();
  });
  afterEach(async () => {
    await profile.close();
    assert.deepEqual(problems.flat(), []);
  });
}

/** Makes a new tab the present page. */
export async function newTab() {
  const watched = await watchedPage(profile);
  problems.push(watched.problems);
  page = watched.page;
  await resize(page, 1280, 720);
  return page;
}

/** From the next page on, frames come only from `frames`. */
export function stopClock() {
  return page.evaluateOnNewDocument(() => {
    const waiting = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.frame = (milliseconds) => {
      now += milliseconds;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    };
  });
}

export function frames(count, hertz) {
  return page.evaluate(
    (count, hertz) => {
      // A clock that has just started learns the time from its first frame.
      window.frame(0);
      for (let n = 0; n < count; n++) window.frame(1000 / hertz);
    },
    count,
    hertz,
  );
}

/** Lets the time of so many ticks pass, two to a frame where it can. */
export async function ticks(count) {
  await frames(count >> 1, 12);
  await frames(count % 2, 24);
}

/** Lets so many tenths of a second pass. */
export const wait = (tenths) => frames(tenths, 10);

export async function visit(query = "", address = onDisk("arcade.html")) {
  await page.goto(`${address}?${query}`);
  await page.evaluate(() => (window.arcade = document.querySelector("tickreel-arcade")).ready);
}

/** Begins a game from disk with no network, and with the clock stopped. */
export async function begin(query = "seed=7") {
  await page.setOfflineMode(true);
  await stopClock();
  await visit(query);
  await page.evaluate(() => window.arcade.start());
}

/** A part of the page that is on show, at any depth of shadow roots. */
export const shown = (selector, within = page) =>
  within.waitForFunction(
    (selector) => {
      const search = (root) =>
        [...root.querySelectorAll(selector)].find((one) =>
          one.checkVisibility({ visibilityProperty: true }),
        ) ??
        [...root.querySelectorAll("tickreel-player, tickreel-arcade, tickreel-online")]
          .map(({ shadowRoot }) => shadowRoot && search(shadowRoot))
          .find(Boolean);
      return search(document);
    },
    { polling: 25, timeout: 10_000 },
    selector,
  );
export const click = async (selector, within) => (await shown(selector, within)).click();
export const text = async (selector, within) =>
  (await shown(selector, within)).evaluate((one) => one.innerText.replace(/\s+/g, " ").trim());
export const each = (selector, read) => page.$$eval(`>>> ${selector}`, read);
export const upload = async (selector, path) => (await page.$(`>>> ${selector}`)).uploadFile(path);
export const tick = () => page.evaluate(() => window.arcade.tick);
export const paused = () => page.evaluate(() => window.arcade.paused);

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Where in the window a point of the board is, while all of the board shows. */
export async function onScreen([x, y]) {
  const box = await (await shown(".court .stage")).boundingBox();
  const scale = Math.min(box.width / 1255, box.height / 679);
  return [
    box.x + box.width / 2 + (x - 617.5) * scale,
    box.y + box.height / 2 + (y - 329.5) * scale,
  ];
}

/** The same for any camera, by the transform of the last picture. */
export async function onPicture([x, y]) {
  return (await shown(".court .board .picture")).evaluate(
    (canvas, x, y) => {
      const point = canvas.getContext("2d").getTransform().transformPoint({ x, y });
      const box = canvas.getBoundingClientRect();
      return [box.x, box.y].map((at, n) => at + ([point.x, point.y][n] * box.width) / canvas.width);
    },
    x,
    y,
  );
}

/** What the native program makes of a replay, which must verify. */
export function checked(bytes) {
  const file = join(scratch, "played.replay");
  writeFileSync(file, Buffer.from(bytes));
  assert.match(tickreel("verify", file), /: ok, /);
  const inspect = (...flags) => tickreel("inspect", file, ...flags);
  const summary = JSON.parse(inspect("--json"));
  const state = (at = summary.ticks) => JSON.parse(inspect("--tick", `${at}`));
  const orders = () => JSON.parse(`[${inspect("--orders").trim().replaceAll("\n", ",")}]`);
  const events = () =>
    inspect("--events")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { ...summary, file, state, orders, events, inspect };
}

/** The replay of the game so far. As text, it leaves the page many times sooner than as a list. */
export async function replayBytes() {
  const text = await page.evaluate(() =>
    btoa(Array.from(window.arcade.replay(), (byte) => String.fromCharCode(byte)).join("")),
  );
  return Buffer.from(text, "base64");
}

export const played = async () => checked(await replayBytes());
export const myCog = async (seat = 0) => (await played()).state().cogs[seat];

/** The database's version, and all that is in each of its stores. */
export function stored(tab = page) {
  return tab.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("tickreel"));
    const all = { version: database.version };
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      all[name] = await answer(name === "parts" ? store.getAllKeys() : store.getAll());
    }
    database.close();
    return all;
  });
}

/** The path and bytes of the file that a click downloads. */
export async function download(selector, within) {
  const before = readdirSync(downloads);
  await click(selector, within);
  const isNew = (name) => !before.includes(name) && /\.(replay|html|map|world|garden)$/.test(name);
  await until(() => readdirSync(downloads).some(isNew));
  const path = join(downloads, readdirSync(downloads).find(isNew));
  // Chromium holds the name with an empty file, and then moves the whole download onto it.
  await until(() => statSync(path, { throwIfNoEntry: false })?.size > 0);
  return { path, bytes: readFileSync(path) };
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 400, `it never came true that ${condition}`);
    await sleep(25);
  }
}

/** Gives later pages a gamepad at rest, as `window.pad`. */
export function plugPad() {
  return page.evaluateOnNewDocument(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false }) };
    navigator.getGamepads = () => [window.pad];
  });
}

/** Sets its sticks, and holds down one button or none. */
export function setPad({ axes = [0, 0, 0, 0], button = -1 } = {}) {
  const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: n === button }));
  return page.evaluate((state) => void Object.assign(window.pad, state), { axes, buttons });
}

/** Notes every audio context and every sound that later pages start. */
export function listen() {
  return page.evaluateOnNewDocument(() => {
    window.audio = { contexts: [], sounds: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio.contexts.push(super());
      }
    };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.audio.sounds++;
      start.apply(this, when);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (next) {
      if (next instanceof DynamicsCompressorNode) window.audio.master = this.gain;
      return connect.call(this, next);
    };
  });
}
