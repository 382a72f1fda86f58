// Browsers and pages that last as long as the tests that use them.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { launch, watchedPage } from "../harness/browser.js";

/** A new process must load its fonts and compile every script, which is half of a short test. */
const ONE_FOR_A_TAB =
  "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess";
const ONE_FOR_A_SITE = "--process-per-site";

/** The running browser, the present test's page, and what has gone wrong there. */
export let browser, page, problems;

/**
 * Starts a browser for the tests of a file, or of a `describe`. Whatever needs it beforehand goes in
 * `prepare`, since a file's `before` hooks do not wait for each other.
 */
export function useBrowser(name = "chromium", prepare = () => {}, isWarm = false) {
  before(async () => {
    browser = await launch(name, isWarm ? [ONE_FOR_A_TAB, ONE_FOR_A_SITE] : [ONE_FOR_A_TAB]);
    await prepare();
  });
  after(() => browser?.close());
}

/**
 * Also gives each test a new page, and fails it if a script there throws. With `isWarm`, an idle
 * tab stays at the address that `prepare` gives, and all the pages of that site share its process.
 */
export function usePage(prepare = () => {}, { isWarm = false } = {}) {
  useBrowser(
    "chromium",
    async () => {
      const address = await prepare();
      if (isWarm) await (await browser.newPage()).goto(address);
    },
    isWarm,
  );
  beforeEach(async () => ({ page, problems } = await watchedPage(browser)));
  afterEach(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
}
