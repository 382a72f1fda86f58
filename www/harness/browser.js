// Starts the browsers that tests and benchmarks drive.

import puppeteer from "puppeteer-core";
import { setting } from "./cli.js";

/**
 * @param {"chromium" | "firefox"} name
 * @param {string[]} flags For Chromium.
 */
export function launch(name, flags = []) {
  if (name === "firefox") {
    return puppeteer.launch({ browser: "firefox", executablePath: setting("FIREFOX") });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Each new window would load its address bar's menus as two pages, at more cost than most tests.
  args.push("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup");
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: setting("CHROMIUM"), args: [...args, ...flags] });
}

/**
 * A page of a desktop's size, and a list that grows whenever its scripts throw or open a dialog.
 * @param {import("puppeteer-core").Browser | import("puppeteer-core").BrowserContext} browser
 */
export async function watchedPage(browser) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(/** @type {Error} */ (error).message));
  page.on("dialog", (dialog) => problems.push("a dialog opened") && dialog.dismiss());
  await resize(page, 1280, 900);
  return { page, problems };
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {number} width
 * @param {number} height
 */
export async function resize(page, width, height) {
  try {
    await page.setViewport({ width, height });
  } catch (error) {
    // Puppeteer sets the screen's orientation too. Firefox 140 cannot, but still takes the size.
    if (!`${error}`.includes("unknown command emulation.setScreenOrientationOverride")) throw error;
    await page.waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`);
  }
}
