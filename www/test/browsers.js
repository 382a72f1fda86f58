// Browsers and pages that last as long as the tests that use them.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { launch, watchedPage } from "../harness/browser.js";

/** The running browser, the present test's page, and what has gone wrong there. */
export let browser, page, problems;

/** Starts a browser for the tests of a file, or of a `describe`. */
export function useBrowser(name = "chromium") {
  before(async () => (browser = await launch(name)));
  after(() => browser?.close());
}

/** Also gives each test a new page, and fails it if a script there throws. */
export function usePage(name = "chromium") {
  useBrowser(name);
  beforeEach(async () => ({ page, problems } = await watchedPage(browser)));
  afterEach(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
}
