// The addresses of replays and of the site's pages.

/**
 * What to give the player for a replay. A page on file:// or in a sandbox may not download the
 * site's own replays, but it can load the script that lies beside each.
 * @param {string} src
 * @param {boolean} [hasNoOrigin] Whether the page is such a one.
 */
export function playable(
  src,
  hasNoOrigin = location.protocol === "file:" || window.origin === "null",
) {
  const path = withinSite(src) ?? "";
  return hasNoOrigin && /^(replays|gallery)\/[\w-]+\.replay$/.test(path)
    ? path.replace(/replay$/, "js")
    : src;
}

/**
 * An address from the site's folder, or null if it leads elsewhere.
 * @param {string} address
 */
export function withinSite(address) {
  const [folder, full] = [resolve("."), resolve(address)];
  return folder && full?.startsWith(folder) ? full.slice(folder.length) : null;
}

/**
 * A whole address, or null if the text is none.
 * @param {string} address
 * @param {string} [base]
 */
export function resolve(address, base = location.href) {
  return URL.canParse(address, base) ? new URL(address, base).href : null;
}

/**
 * @param {string} page
 * @param {[string, string][]} parameters
 * @param {string} [base]
 */
export function pageAddress(page, parameters, base = location.href) {
  // Slashes and colons are allowed in a query, and far easier to read as they are.
  const query = String(new URLSearchParams(parameters)).replace(/%2F|%3A/g, decodeURIComponent);
  return `${new URL(page, base)}?${query}`;
}
