import { Client } from 'boardgame.io/react';
import { boardgame } from './boardgame.js';
import { Grid, mounting } from './react-grid.jsx';

const board = ({ G, ctx, moves }) => (
  <Grid status={ctx.currentPlayer} board={G.cells} play={moves.mark} />
);

window.mountBoards = mounting(Client({ game: boardgame(3, 3), board, debug: false }));
