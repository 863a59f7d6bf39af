import { rowAndColumn } from '../rules/board.js';

/** The cell that a key moves the focus to, if the board uses that key. */
export function cellAfterKey(event: KeyboardEvent, cell: number, size: number): number | undefined {
  if (event.altKey || event.metaKey || event.shiftKey) return undefined;
  const [row, column] = rowAndColumn(cell, size);
  const end = size - 1;
  const targets: Partial<Record<string, [number, number]>> = event.ctrlKey
    ? { Home: [0, 0], End: [end, end] }
    : {
        ArrowUp: [Math.max(row - 1, 0), column],
        ArrowDown: [Math.min(row + 1, end), column],
        ArrowLeft: [row, Math.max(column - 1, 0)],
        ArrowRight: [row, Math.min(column + 1, end)],
        Home: [row, 0],
        End: [row, end],
        PageUp: [0, column],
        PageDown: [end, column],
      };
  const target = targets[event.key];
  return target && target[0] * size + target[1];
}
