// No game draws an image yet, so this one item is tested on its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch } from "../harness/browser.js";

test("an image is stretched over its rectangle without smoothing", async (t) => {
  const browser = await launch("chromium");
  t.after(() => browser.close());
  const source = `data:text/javascript;base64,${readFileSync("src/painter.js", "base64")}`;
  const pixels = await (
    await browser.newPage()
  ).evaluate(async (source) => {
    const context = new OffscreenCanvas(4, 1).getContext("2d");
    const list = Int32Array.of(5, 0, 0, 4 * 256, 256, 2, 2, 0xff0000ff, 0x0080ffff);
    (await import(source)).paint(context, list);
    return [...context.getImageData(1, 0, 2, 1).data];
  }, source);
  assert.deepEqual(pixels, [255, 0, 0, 255, 0, 128, 255, 255]);
});
