// Links to a moment: "#tickreel=2&t=1200&pov=RED" on the page that holds the player.

/**
 * @param {Element} player
 * @param {Record<"t" | "pov" | "spoilers", string | undefined>} moment
 */
export function linkTo(player, moment) {
  const page = player.getAttribute("link");
  const hasPage = page !== null && URL.canParse(page, document.baseURI);
  const url = hasPage ? new URL(page, document.baseURI) : new URL(location.href);
  const params = hasPage ? url.searchParams : new URLSearchParams({ tickreel: keyOf(player) });
  for (const [name, value] of Object.entries(moment)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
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
  return {
    tick: Number(params.get("t")),
    pov: params.get("pov"),
    spoilers: params.get("spoilers"),
  };
}

/**
 * Its id, or else its place among the page's players, from 1.
 * @param {Element} player
 */
function keyOf(player) {
  const root = /** @type {ParentNode} */ (player.getRootNode());
  return player.id || String([...root.querySelectorAll(player.localName)].indexOf(player) + 1);
}
