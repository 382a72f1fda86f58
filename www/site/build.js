// Builds the site's part of the bundle. `tickreel site` writes each site-NAME as NAME, once it has
// filled the {{placeholders}} in the pages. It puts the Arcade and the worker together from app-NAME.
// `tickreel league` makes its report from league-NAME, and only `tickreel serve` has online.html.

import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { marked } from "marked";

const GALLERY = "../replays/gallery";
const CHANGELOG = "../CHANGELOG.md";

const SCRIPTS = ["index", "replay", "builder", "embed", "app"];

/** The pages that share the layout, with their titles. */
const PAGES = {
  index: "Tickreel: matches that replay in your browser",
  replay: "Watch a replay · Tickreel",
  builder: "Embed a match · Tickreel",
  help: "How to watch · Tickreel",
  changelog: "Changelog · Tickreel",
};

/** @param {string} out */
export async function buildSite(out) {
  await build({
    entryPoints: [
      ...SCRIPTS.map((name) => ({ in: `site/pages/${name}.js`, out: `site-${name}` })),
      { in: "site/styles/style.css", out: "site-style" },
      { in: "site/league/style.css", out: "league-style" },
      { in: "site/pages/arcade.js", out: "app-arcade" },
      { in: "site/worker.js", out: "app-worker" },
    ],
    outdir: out,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    logLevel: "warning",
  });

  const layout = await readFile("site/layout.html", "utf8");
  for (const [name, title] of Object.entries(PAGES)) {
    const content =
      name === "changelog" ? await changelog() : await readFile(`site/pages/${name}.html`, "utf8");
    const page = layout
      .replace("<!-- content -->", () => content)
      .replace("<title></title>", `<title>${title}</title>`)
      .replace(`<a href="${name}.html">`, `<a href="${name}.html" aria-current="page">`);
    await writeFile(join(out, `site-${name}.html`), page);
  }
  await copyFile("site/pages/embed.html", join(out, "site-embed.html"));
  await copyFile("site/pages/arcade.html", join(out, "app-arcade.html"));
  await copyFile("site/pages/online.html", join(out, "online.html"));
  await copyFile("site/manifest.webmanifest", join(out, "site-manifest.webmanifest"));
  await copyFile("site/icon.svg", join(out, "site-icon.svg"));

  for (const page of ["index.html", "replay.html"]) {
    await copyFile(join("site/league", page), join(out, `league-${page}`));
  }

  await copyFile("site/card.html", join(out, "gallery-card.html"));
  await copyFile(join(GALLERY, "gallery.json"), join(out, "gallery.json"));
  for (const file of await readdir(GALLERY)) {
    if (file.endsWith(".replay")) await copyFile(join(GALLERY, file), join(out, `gallery-${file}`));
  }
}

async function changelog() {
  const markup = await marked.parse(await readFile(CHANGELOG, "utf8"));
  // What it quotes must not be taken for a placeholder.
  return `<article class="prose changes">${markup.replaceAll("{{", "&#123;{")}</article>`;
}
