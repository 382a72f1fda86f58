// Words that the player's panels and the Arcade's have in common.

/**
 * An alias without its team.
 * @param {string} alias
 */
export function callSign(alias) {
  return alias.split("-")[1];
}

/**
 * A long match has no room for both numbers.
 * @param {{turn: number, turns: number}} clock
 */
export function turnOf({ turn, turns }) {
  return turns < 100 ? `turn ${turn} of ${turns}` : `turn ${turn}`;
}
