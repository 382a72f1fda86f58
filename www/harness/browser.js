// Starts the browsers that tests and benchmarks drive.

import puppeteer from "puppeteer-core";
import { setting } from "./cli.js";

/** @param {"chromium" | "firefox"} name */
export function launch(name) {
  if (name === "firefox") {
    return puppeteer.launch({ browser: "firefox", executablePath: setting("FIREFOX") });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: setting("CHROMIUM"), args });
}
