// Runs the native program, in a scratch folder that is removed at exit.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const scratch = mkdtempSync(join(tmpdir(), "tickreel-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/**
 * An environment variable that `cargo xtask` provides.
 * @param {string} name
 */
export function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run this through cargo xtask`);
  return value;
}

/** @param {string[]} args */
export function attempt(...args) {
  // The state of a large world is some megabytes of JSON.
  const maxBuffer = 64 << 20;
  // With no desktop in sight, --open starts no browser.
  const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", WSL_DISTRO_NAME: "" };
  return spawnSync(setting("TICKREEL"), args, { cwd: scratch, encoding: "utf8", env, maxBuffer });
}

/**
 * What a command prints. It must succeed.
 * @param {string[]} args
 */
export function tickreel(...args) {
  const { status, stdout, stderr, error } = attempt(...args);
  if (status !== 0) throw new Error(`tickreel ${args.join(" ")}: ${error ?? stderr}`);
  return stdout;
}
