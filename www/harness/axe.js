// What axe finds wrong with a page's accessibility.

import axe from "axe-core";

/**
 * The rules that are broken, each with its impact and the elements that break it.
 * @param {import("puppeteer-core").Page} page
 * @param {string | null} within A selector, or null for the whole page.
 * @param {axe.RunOptions} [options]
 */
export async function findings(page, within, options) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${axe.source}\n;0`);
  // Describing all that passes, and sending it here, would take longer than the checks.
  const given = JSON.stringify({ ...options, resultTypes: ["violations"] });
  const violations = /** @type {axe.Result[]} */ (
    await page.evaluate(
      `axe.run(${JSON.stringify(within)} ?? document, ${given}).then((all) => all.violations)`,
    )
  );
  return violations.map(({ id, impact, nodes }) => ({
    id,
    impact,
    nodes: nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`),
  }));
}

/**
 * Only the serious and the critical ones.
 * @param {import("puppeteer-core").Page} page
 * @param {string | null} within
 */
export async function seriousFindings(page, within = null) {
  const all = await findings(page, within);
  return all.filter(({ impact }) => impact === "serious" || impact === "critical");
}
