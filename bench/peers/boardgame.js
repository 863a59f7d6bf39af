/** The rules as a boardgame.io game. Only the last move's lines are checked, to keep its bot quick. */
export const boardgame = (size, winLength) => ({
  setup: () => ({ cells: Array(size * size).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      G.cells[cell] = playerID;
      G.last = cell;
    },
  },
  endIf({ G: { cells, last } }) {
    if (last === null) return undefined;
    const run = (down, right) => {
      let length = 0;
      let [y, x] = [Math.floor(last / size) + down, (last % size) + right];
      for (; x >= 0 && x < size && cells[y * size + x] === cells[last]; y += down, x += right)
        length++;
      return length;
    };
    const directions = [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ];
    if (directions.some(([y, x]) => run(y, x) + 1 + run(-y, -x) >= winLength))
      return { winner: cells[last] };
    return cells.includes(null) ? undefined : { draw: true };
  },
  ai: {
    enumerate: ({ cells }) =>
      cells.flatMap((held, cell) => (held ? [] : { move: 'mark', args: [cell] })),
  },
});
