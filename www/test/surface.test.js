// What a page's scripts can reach. All of it is public for good, so nothing may be added by accident.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { page, post, site, usePages } from "./driver.js";

usePages();

const CALLBACKS = /^(constructor|(connected|disconnected|attributeChanged)Callback)$/;

/** The names in the first column of a manual's table of members. */
function documented(file) {
  const [, table] = /^\| Member \|.*\n((?:\|.*\n)+)/m.exec(readFileSync(`../docs/${file}`, "utf8"));
  const cells = table.split("\n").map((row) => row.split("|")[1]);
  return cells
    .join()
    .match(/(?<=`)\w+/g)
    .sort();
}

for (const [tag, manual] of [
  ["tickreel-player", "player.md"],
  ["tickreel-arcade", "arcade.md"],
]) {
  test(`<${tag}> has the members that ${manual} lists, and no other`, async () => {
    await post(
      `<script src="lib/tickreel-arcade.js"></script><${tag} src="match.replay"></${tag}>`,
    );
    const [own, inherited, statics, isDirect] = await page.$eval(tag, async (element) => {
      await element.ready;
      const { constructor } = element;
      const names = [element, constructor.prototype].map((one) => Reflect.ownKeys(one).map(String));
      return [
        ...names,
        Object.keys(constructor),
        Object.getPrototypeOf(constructor) === HTMLElement,
      ];
    });
    assert.deepEqual([own, statics, isDirect], [[], ["observedAttributes"], true]);
    assert.deepEqual(inherited.filter((name) => !CALLBACKS.test(name)).sort(), documented(manual));
  });
}

test("the scripts leave no name in the page, but the symbols by which they find each other", async () => {
  site.files.set("bare", (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<body>"),
  );
  await page.goto(`${site.url}bare`);
  const scripts = [...site.files.keys()].filter((name) =>
    /^lib\/(tickreel.*|online)\.js$/.test(name),
  );
  const added = await page.evaluate(async (scripts) => {
    const before = new Set(Reflect.ownKeys(window));
    for (const src of scripts) {
      await new Promise((onload, onerror) =>
        document.head.append(
          Object.assign(document.createElement("script"), { src, onload, onerror }),
        ),
      );
    }
    document.body.innerHTML =
      '<tickreel-player src="match.replay"></tickreel-player><tickreel-arcade></tickreel-arcade>';
    await Promise.all([...document.body.children].map(({ ready }) => ready));
    return Reflect.ownKeys(window)
      .filter((key) => !before.has(key))
      .map(String);
  }, scripts);
  const shared = ["extras", "games", "playables", "scripts"];
  assert.deepEqual(
    added.sort(),
    shared.map((name) => `Symbol(tickreel.${name})`),
  );
});
