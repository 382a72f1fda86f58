// Fills dist/ for `npm pack`: the player's scripts from the built bundle, and types from its JSDoc.
// With --clean, it takes away all that it made.

import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUNDLE = process.env.TICKREEL_BUNDLE ?? "../tools/cli/assets";
const TSC = "node_modules/typescript/bin/tsc";

for (const made of ["dist", "LICENSE"]) rmSync(made, { recursive: true, force: true });
if (!process.argv.includes("--clean")) {
  mkdirSync("dist");
  copyFileSync("../LICENSE", "LICENSE");
  for (const name of readdirSync(BUNDLE).filter((name) => /^tickreel.*\.js$/.test(name))) {
    copyFileSync(join(BUNDLE, name), join("dist", name));
  }
  declareTypes();
}

function declareTypes() {
  // Standard output is npm's, and its settings for packing, such as --dry-run, are not for this.
  const env = { ...process.env, npm_config_dry_run: "false" };
  if (!existsSync(TSC)) execSync("npm ci --include=dev", { env, stdio: ["ignore", 2, 2] });

  // The player's types name no other file, so the wasm's are not needed to make them.
  const flags =
    "--ignoreConfig --allowJs --declaration --emitDeclarationOnly --noCheck --noResolve";
  const args = [TSC, ...flags.split(" "), "--outDir", "dist", "src/player.js"];
  execFileSync(process.execPath, args, { stdio: ["ignore", 2, 2] });

  // The script exports nothing: it defines the element.
  const entry = [
    'import type { TickreelPlayer } from "./player.js";',
    'export type { TickreelPlayer, TickreelPlayerEventMap, Verification } from "./player.js";',
    'declare global {\n  interface HTMLElementTagNameMap {\n    "tickreel-player": TickreelPlayer;\n  }\n}',
  ];
  writeFileSync("dist/tickreel.d.ts", `${entry.join("\n")}\n`);
  for (const script of readdirSync("dist").filter((name) => /^tickreel-.*\.js$/.test(name))) {
    writeFileSync(join("dist", script.replace(/js$/, "d.ts")), "export {};\n");
  }
}
