// The scene items that are drawn as pixels, or that hold many things at once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { page, usePage } from "./browsers.js";

usePage();

const source = `data:text/javascript;base64,${readFileSync("src/painter.js", "base64")}`;

const [RED, CLEAR] = ["255,0,0,255", "0,0,0,0"];
const px = (...lengths) => lengths.map((length) => length * 256);

/** The colours at some places, once each list has been painted on a cleared canvas in turn. */
const colorsAt = (places, lists, side = 16) =>
  page.evaluate(
    async (source, places, lists, side) => {
      const { paint } = await import(source);
      const context = new OffscreenCanvas(side, side).getContext("2d");
      const scale = side / 16;
      context.scale(scale, scale);
      for (const words of lists) {
        context.clearRect(0, 0, 16, 16);
        paint(context, Int32Array.from(words));
      }
      return places.map(([x, y]) => context.getImageData(x * scale, y * scale, 1, 1).data.join());
    },
    source,
    places,
    lists,
    side,
  );
const along = (y, ...xs) => xs.map((x) => [x, y]);

test("an image is stretched over its rectangle, and smoothed only if it asks", async () => {
  const image = (smooth) => [5, ...px(0, 0, 4, 1), smooth, 2, 2, 0xff0000ff, 0xffff8000];
  assert.deepEqual(await colorsAt(along(0, 1, 2), [image(0)]), [RED, "0,128,255,255"]);
  const [end, middle] = await colorsAt(along(0, 0, 1), [image(1)]);
  assert.equal(end, RED);
  assert.match(middle, /^19\d,3\d,6\d,255$/);
});

test("each image of a picture keeps its own pixels", async () => {
  const images = [0xff0000ff, 0xffff8000].flatMap((color, x) => [
    5,
    ...px(x, 0, 1, 1),
    0,
    1,
    1,
    color,
  ]);
  assert.deepEqual(await colorsAt(along(0, 0, 1), [images]), [RED, "0,128,255,255"]);
});

test("discs have dark rims, on a canvas of any size", async () => {
  const discs = [6, 1, ...px(8, 8, 7, 3), 0xff0000ff];
  for (const side of [16, 2048]) {
    assert.deepEqual(await colorsAt(along(8, 8, 2, 0), [discs], side), [RED, "63,0,0,255", CLEAR]);
  }
});

test("discs stop at the canvas's edges, and leave nothing for the next picture", async () => {
  const disc = (x, y) => [...px(x, y, 3, 0), 0xff0000ff];
  const lists = [
    [6, 1, ...disc(8, 8)],
    [6, 4, ...disc(0, 3), ...disc(16, 12), ...disc(-90, 8), ...disc(8, -3.4)],
  ];
  const places = [...along(3, 0, 15), ...along(12, 15, 0), [8, 8], [8, 0]];
  assert.deepEqual(await colorsAt(places, lists), [RED, CLEAR, RED, CLEAR, CLEAR, CLEAR]);
});

test("a lift parts a line, so that a fill can have a hole", async () => {
  const lift = [2 ** 31 - 1, -(2 ** 31)];
  const [outer, inner] = [px(0, 0, 16, 0, 16, 16, 0, 16), px(4, 4, 4, 12, 12, 12, 12, 4)];
  const frame = [3, 10, ...outer, ...lift, ...inner, ...lift, 0, 0xff0000ff];
  assert.deepEqual(await colorsAt(along(8, 1, 8), [frame]), [RED, CLEAR]);
});
