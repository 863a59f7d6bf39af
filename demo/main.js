import '../dist/lib/index.js';
import { gameMachine } from '../dist/lib/core.js';
import { logEvents } from './log.js';
import { configure } from './playground.js';
import { drawStatechart } from './statechart.js';

const game = document.querySelector('tic-tac-toe');
const form = document.querySelector('form');

configure(game, form, document.querySelector('#snippet'), document.querySelector('#copy'));
logEvents(game, document.querySelector('#log'));

const light = drawStatechart(gameMachine, document.querySelector('#statechart'));
function showState() {
  const isComputerTurn = game.mode === 'one-player' && game.game.turn !== game.humanMark;
  light(game.state, isComputerTurn && !game.disabled ? 'thinking' : 'waiting');
}
game.addEventListener('game-change', showState);
form.addEventListener('change', showState);
showState();
