import { useMachine } from '@xstate/react';
import { machine } from './machine.js';
import { Grid, mounting } from './react-grid.jsx';

window.mountBoards = mounting(function Board() {
  const [{ value, context }, send] = useMachine(machine);
  return (
    <Grid status={value} board={context.board} play={(cell) => send({ type: 'PLAY', cell })} />
  );
});
