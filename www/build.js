// Bundles the modules into classic scripts, the only kind that runs from file:// and in sandboxes.
// `cargo xtask web` runs this once it has built the wasm: node build.js OUT GAME...

import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { buildSite } from "./site/build.js";

const [out, ...games] = process.argv.slice(2);

/**
 * Style sheets and markup are imported as text, for the player's shadow root.
 * @type {import("esbuild").Plugin}
 */
const text = {
  name: "text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
    bundler.onLoad({ filter: /\.html$/ }, async ({ path }) => {
      const markup = await readFile(path, "utf8");
      // A whole page has tags that would confuse the parser of any page that this script is inline in.
      if (markup.startsWith("<!doctype")) return { contents: markup, loader: "base64" };
      return { contents: markup.replace(/\s+/g, " "), loader: "text" };
    });
  },
};

/**
 * wasm-bindgen's bindings hold one instance. This turns them into a function that makes a new set.
 * @type {import("esbuild").Plugin}
 */
const bindings = {
  name: "bindings",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]engine\.js$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { format: "iife", globalName: "set" });
      return { contents: `export function bindings() { ${code}; return set; }` };
    });
  },
};

const scripts = [
  ["tickreel", "src/index.js"],
  ["tickreel-arcade", "src/arcade/index.js"],
  ["tickreel-live", "src/live/index.js"],
  ["online", "src/online/index.js"],
  ...games.flatMap((game) => [
    [`tickreel-${game}`, `src/games/${game}/index.js`],
    [`tickreel-${game}-arcade`, `src/games/${game}/arcade/index.js`],
  ]),
];
for (const [name, source] of scripts) {
  await build({
    entryPoints: [source],
    outfile: join(out, `${name}.js`),
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    tsconfig: "jsconfig.json",
    loader: { ".deflate": "base64" },
    plugins: [text, bindings],
    logLevel: "warning",
    // Each script leaves itself as a function, whose text src/arcade/save.js puts in a saved page.
    banner: {
      js: `(function script(){(globalThis[Symbol.for("tickreel.scripts")]??={})["${name}"]=script;`,
    },
    footer: { js: "})();" },
  });
}
await copyFile("src/page.html", join(out, "page.html"));
await buildSite(out);
