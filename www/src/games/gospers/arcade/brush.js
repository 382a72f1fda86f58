// From presses and strokes on the board to a selection, or to powers along the stroke.

/** A gosper that is followed is brought at least this near: a tile's side, in CSS pixels. */
const CLOSE_TILE = 32;

/**
 * @param {object} parts
 * @param {import("./toolbox.js").Toolbox} parts.toolbox
 * @param {ReturnType<typeof import("../observatory.js").observatory>} parts.study
 * @param {number} parts.side Of a tile, in the board's pixels.
 * @param {(message: object) => void} parts.tell
 * @returns {import("../../../arcade/game.js").Tool}
 */
export function brush({ toolbox, study, side, tell }) {
  const tileAt = (/** @type {number[]} */ point) => point.map((along) => Math.floor(along / side));
  const areaAt = (/** @type {number[]} */ [x, y]) => ({ x, y, radius: toolbox.radius });
  /** @param {number[]} tile */
  const powerAt = (tile) => {
    const { tool, variety, level } = toolbox;
    return tool.power?.({ area: areaAt(tile), variety, level, selected: study.selected });
  };
  // Copy inspects until it has something to copy.
  const isBrush = () => Boolean(powerAt([0, 0]));
  let last = [0, 0];
  /** @param {number[]} tile */
  const dab = (tile) => tell({ power: powerAt((last = tile)) });

  return {
    isBrush,
    hover: (point) => tell({ brush: point && isBrush() ? areaAt(tileAt(point)) : null }),
    press: (point, reach) => (isBrush() ? dab(tileAt(point)) : study.pick(point, reach)),
    stroke(point) {
      if (!isBrush()) return;
      const [from, to] = [last, tileAt(point)];
      const length = Math.max(...to.map((along, axis) => Math.abs(along - from[axis])));
      // Dabs overlap enough to leave no gap, however quickly the pointer went.
      const spacing = Math.max(toolbox.radius >> 1, 1);
      for (let gone = spacing; gone <= length; gone += spacing) {
        const tile = from.map(
          (along, axis) => along + Math.round(((to[axis] - along) * gone) / length),
        );
        // A thin wall must have no corner that can be slipped through.
        if (toolbox.radius === 0 && tile[0] !== last[0] && tile[1] !== last[1])
          dab([tile[0], last[1]]);
        dab(tile);
      }
    },
    anchor: () => (study.following ? study.place() : null),
    closeUp: side / CLOSE_TILE,
    unanchor: () => void (study.following = false),
  };
}
