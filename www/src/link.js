// Links to a moment: "#tickreel=2&t=1200&pov=RED" on the page that holds the player.

/**
 * @param {Element} player
 * @param {number} tick
 * @param {string} [pov]
 */
export function linkTo(player, tick, pov) {
  const page = player.getAttribute("link");
  const hasPage = page !== null && URL.canParse(page, document.baseURI);
  const url = hasPage ? new URL(page, document.baseURI) : new URL(location.href);
  const params = hasPage ? url.searchParams : new URLSearchParams({ tickreel: keyOf(player) });
  params.set("t", String(tick));
  if (pov) params.set("pov", pov);
  else params.delete("pov");
  if (!hasPage) url.hash = params.toString();
  return url.href;
}

/**
 * The moment that the page's address asks of this player, if any.
 * @param {Element} player
 */
export function linkedMoment(player) {
  const params = new URLSearchParams(location.hash.slice(1));
  if (!params.has("tickreel") || params.get("tickreel") !== keyOf(player)) return null;
  return { tick: Number(params.get("t")), pov: params.get("pov") };
}

/**
 * Its id, or else its place among the page's players, from 1.
 * @param {Element} player
 */
function keyOf(player) {
  const root = /** @type {ParentNode} */ (player.getRootNode());
  return player.id || String([...root.querySelectorAll(player.localName)].indexOf(player) + 1);
}
