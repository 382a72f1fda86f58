// What axe finds wrong with a page's accessibility.

import axe from "axe-core";

/**
 * The serious and critical findings, each with the elements that it is about.
 * @param {import("puppeteer-core").Page} page
 */
export async function seriousFindings(page) {
  await page.evaluate(`if (!window.axe) { ${axe.source}\n}`);
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`);
}
