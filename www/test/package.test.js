// The npm package, as it is packed and then installed in someone else's project.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { launch, watchedPage } from "../harness/browser.js";
import { scratch, tickreel } from "../harness/cli.js";
import { hostFolder } from "../harness/host.js";

const project = join(scratch, "blog");
const inProject = (path) => join(project, path);
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });
/** The first block of code in a language, in the package's README. */
const example = (language) =>
  readFileSync("README.md", "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

let browser, host, packed, hash;

before(async () => {
  // Packing writes beside the sources, so it is done in a copy.
  const copy = join(scratch, "checkout/www");
  for (const path of ["package.json", "README.md", "pack", "src", "../LICENSE"]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  [packed] = JSON.parse(npm(copy, "pack", "--json"));
  assert(!existsSync(join(copy, "dist")), "what was made for packing is left behind");

  mkdirSync(project);
  writeFileSync(inProject("package.json"), '{"private": true, "type": "module"}');
  npm(project, "install", "--offline", "--no-audit", join(copy, packed.filename));
  tickreel("match", "deathmatch", "--seed", "3", "--out", "blog/final.replay");
  ({ hash } = JSON.parse(tickreel("inspect", "blog/final.replay", "--tick", "1200")));
  [browser, host] = await Promise.all([launch("chromium"), hostFolder(project)]);
});

after(() => Promise.all([browser?.close(), host?.close()]));

/** Opens a post, plays from tick 1200, and takes over. Gives the scripts that it asked for. */
async function read(name, markup) {
  writeFileSync(inProject(name), `<!doctype html><meta charset="utf-8">${markup}`);
  const { page, problems } = await watchedPage(browser);
  const scripts = [];
  page.on("request", (it) => /\.m?js$/.test(it.url()) && scripts.push(it.url().split("/").at(-1)));
  await page.goto(host.url + name);
  const player = await page.waitForSelector("tickreel-player");
  await player.evaluate((player) => player.seek(1200));
  assert.equal(await player.evaluate((player) => player.hash), hash);
  assert.equal(await player.evaluate(async (player) => (await player.verified).state), "verified");
  await player.evaluate((player) => player.play());
  await page.waitForFunction((player) => player.tick > 1205, {}, player);
  await page.click("pierce/[data-action=takeOver]");
  await page.waitForFunction((it) => it.shadowRoot.querySelector("tickreel-arcade"), {}, player);
  assert.deepEqual(problems, []);
  await page.close();
  return scripts;
}

test("the package has the program's version, the scripts, their types and nothing else", () => {
  assert.equal(`${packed.name} ${packed.version}\n`, tickreel("--version"));
  const paths = packed.files.map(({ path }) => path);
  assert(paths.includes("dist/tickreel-garden-arcade.js") && paths.includes("dist/player.d.ts"));
  const others = paths.filter((path) => !/^dist\/(tickreel[\w-]*|player)\.(js|d\.ts)$/.test(path));
  assert.deepEqual(others.sort(), ["LICENSE", "README.md", "package.json"]);
});

test("a page with the README's script tag plays", async () => {
  const scripts = await read("tag.html", example("html"));
  assert.deepEqual(scripts.slice(0, 2), ["tickreel.js", "tickreel-deathmatch.js"]);
});

test("the golden replay in a script plays from the disk", async () => {
  // The golden file is folded to be read. Unfolded, it is byte for byte what `export` wrote.
  const folded = readFileSync("../replays/golden-files/wrapped-replay.js", "utf8");
  writeFileSync(inProject("wrapped.js"), folded.replaceAll("\\\n", ""));
  writeFileSync(inProject("disk.html"), example("html").replace("final.replay", "wrapped.js"));
  const { page } = await watchedPage(browser);
  await page.goto(pathToFileURL(inProject("disk.html")).href);
  const status = await page.$eval("tickreel-player", (player) => player.verified);
  assert.deepEqual(status, { state: "verified", tick: 900, flaw: null });
  await page.close();
});

test("a page with the README's imports plays from one bundle", async () => {
  const contents = `import "tickreel/arcade"; import "tickreel/deathmatch-arcade"; ${example("js")}`;
  const stdin = { contents, resolveDir: project };
  await build({ stdin, bundle: true, minify: true, format: "esm", outfile: inProject("app.mjs") });
  const markup = `<tickreel-player src="final.replay"></tickreel-player>
    <script type="module" src="app.mjs"></script>`;
  assert.deepEqual(await read("bundled.html", markup), ["app.mjs"]);
});

test("the types accept the README's example, and refuse a wrong use", () => {
  const wrong =
    'player?.seek("end");\nplayer?.addEventListener("beat", (beat) => beat.detail.frags);';
  writeFileSync(inProject("typed.js"), example("js") + wrong);
  const flags = "--checkJs --noEmit --strict --module nodenext --target es2023 typed.js".split(" ");
  const tsc = [resolve("node_modules/typescript/bin/tsc"), ...flags];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" });
  assert.deepEqual(stdout.match(/error TS\d+/g), ["error TS2345", "error TS2339"], stdout);
});
