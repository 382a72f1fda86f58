// What the player's tests share: a match, a page for each test, and ways to look at its player.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { scratch, tickreel } from "../harness/cli.js";
import { edited } from "../harness/replay.js";
import { serve } from "../harness/site.js";
import { browser, page, usePage } from "./browsers.js";
import { nearPixels } from "./pixels.js";

/** Stored, so that tuning the bots cannot change what the tests find in it. */
export const MATCH = join(import.meta.dirname, "../../replays/gallery/comeback.replay");
export const match = readFileSync(MATCH);

const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const events = jsonLines(tickreel("inspect", MATCH, "--events"));
export const orders = jsonLines(tickreel("inspect", MATCH, "--orders"));
export const result = JSON.parse(tickreel("inspect", MATCH, "--json"));
export const stateAt = (tick) => JSON.parse(tickreel("inspect", MATCH, "--tick", `${tick}`));
export const inScratch = (name) => join(scratch, name);

/** A replay after a change to each of its notes. No hash covers them, so it still verifies. */
export function withNotes(replay, change) {
  return edited(replay, (chunks) => {
    for (const chunk of chunks.filter(({ kind }) => kind === "note")) {
      const notes = jsonLines(chunk.content.toString()).map((note) => ({
        ...note,
        ...change(note),
      }));
      chunk.content = Buffer.from(notes.map((note) => `${JSON.stringify(note)}\n`).join(""));
    }
  });
}

export { browser, page };
export let site;

/** Gives each test a new page, and a site that has the bundle and the match. */
export function usePages({ isWarm = true } = {}) {
  usePage(
    async () => {
      site = await serve();
      site.files.set("match.replay", match);
      return site.url;
    },
    { isWarm },
  );
  after(() => site?.close());
}

/** Goes to a blog post with this body. */
export async function post(body, { headers = {}, hash = "" } = {}) {
  const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
    <meta name="viewport" content="width=device-width"><script src="lib/tickreel.js"></script>`;
  site.files.set("post", (_, response) =>
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(head + body),
  );
  // An address that differs only in its hash would not load the page anew.
  if (hash || page.url().includes("#")) await page.goto("about:blank");
  await page.goto(`${site.url}post${hash}`);
  await page.evaluate(() => void (window.player = document.querySelector("tickreel-player")));
}

/** Goes to a post with one player, and waits until it is verified. */
export async function open(attributes = "", replay = match) {
  site.files.set("x.replay", replay);
  await post(`<tickreel-player src="x.replay" ${attributes}></tickreel-player>`);
  await page.evaluate(() => window.player.verified);
  await settle();
}

export const part = (selector) => page.$(`tickreel-player >>> ${selector}`);
export const parts = (selector) => page.$$(`tickreel-player >>> ${selector}`);
export const click = async (selector) => (await part(selector)).click();
export const each = (selector, read) =>
  page.evaluate(
    `[...player.shadowRoot.querySelectorAll(${JSON.stringify(selector)})].map(${read})`,
  );
export const texts = (selector) => each(selector, (one) => one.textContent.trim());
export const labels = (selector) => each(selector, (one) => one.ariaLabel);
export const isShown = async (selector) =>
  (await each(selector, (one) => one.checkVisibility({ visibilityProperty: true }))).includes(true);
export const tick = () => page.evaluate(() => window.player.tick);
export const paused = () => page.evaluate(() => window.player.paused);
export const seek = (to) => page.evaluate((to) => window.player.seek(to), to);
export const attribute = (name) => page.evaluate((name) => window.player.getAttribute(name), name);
export const focus = () => page.evaluate(() => window.player.focus());

export async function set(name, value) {
  await page.evaluate((name, value) => window.player.setAttribute(name, value), name, value);
  await settle();
}

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Lets observers report, and the page be drawn. */
export function settle() {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Plays a number of frames of a display that is supplied by hand, and gives a sample after each. */
export function playFrames(count, hertz, sample = () => window.player.tick) {
  return page.evaluate(`(() => {
    const [real, samples] = [requestAnimationFrame, []];
    let callback;
    window.requestAnimationFrame = (next) => ((callback = next), 1);
    // Work takes no time here. A busy machine would otherwise put some off until after these frames.
    const now = performance.now();
    performance.now = () => now;
    player.play();
    for (let frame = 0; frame <= ${count} && !player.paused; frame++) {
      callback((1000 * frame) / ${hertz});
      samples.push((${sample})());
    }
    player.pause();
    window.requestAnimationFrame = real;
    delete performance.now;
    return samples;
  })()`);
}

/** Where in the window a point of the board is, while it is not zoomed. */
export async function onScreen([x, y]) {
  const box = await (await part(".board")).boundingBox();
  const scale = Math.min(box.width / 1255, box.height / 679);
  return [box.x + box.width / 2 + (x - 617) * scale, box.y + box.height / 2 + (y - 329) * scale];
}

/** The red, green, blue and alpha that one of the board's canvases has at a point of the board. */
export async function colourAt(point, layer = ".picture") {
  const [x, y] = await onScreen(point);
  return (await part(layer)).evaluate(
    (canvas, x, y) => {
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -Math.floor((x - box.x) * ratio), -Math.floor((y - box.y) * ratio));
      return [...copy.getImageData(0, 0, 1, 1).data];
    },
    x,
    y,
  );
}

/** The content of each canvas that a selector finds. */
export const pictures = (selector) => each(selector, (canvas) => canvas.toDataURL());

export async function countPixels(selector, rgb, tolerance = 24) {
  return nearPixels(await part(selector), rgb, tolerance);
}
