/** How to lay many boards in one frame. All lengths are in pixels. */

export interface Frame {
  width: number;
  height: number;
}

export interface WallLayout {
  columns: number;
  gap: number;
  /** The height of a board with its name. */
  height: number;
  cell: number;
  nameSize: number;
}

/** A board's size in cells. */
interface Shape {
  across: number;
  down: number;
}

/** In cells: the name's line with the padding above and below, and the padding at both sides. */
const TRIM = { down: 1.9, across: 0.6 };
const SMALLEST_NAME = 11;

/** The grid with the largest cells. If even those are under `smallestCell`, the grid is taller than the frame. */
export function layWall(count: number, frame: Frame, board: Shape, smallestCell: number): WallLayout {
  const gap = Math.max(4, Math.round(frame.width / 200));
  const share = (length: number, parts: number) => (length + gap) / parts - gap;
  const [across, down] = [board.across + TRIM.across, board.down + TRIM.down];
  const cellWith = (columns: number) =>
    Math.min(share(frame.width, columns) / across, share(frame.height, Math.ceil(count / columns)) / down);

  const choices = Array.from({ length: count }, (_, index) => index + 1);
  // Of two grids that are nearly as good, the one with fewer columns has more room for names.
  const largest = Math.max(...choices.map(cellWith));
  let columns = choices.find((each) => cellWith(each) >= largest * 0.95) ?? 1;
  let cell = cellWith(columns);
  if (cell < smallestCell) {
    columns = Math.max(1, Math.floor((frame.width + gap) / (smallestCell * across + gap)));
    cell = share(frame.width, columns) / across;
  }
  const nameSize = Math.max(SMALLEST_NAME, Math.min(cell * 1.1, share(frame.width, columns) / 6.5));
  return { columns, gap, cell, nameSize, height: Math.floor(cell * down) };
}
