// The page loads tic-tac-toe.js, the very file that it offers. This import brings only its types.
import type {} from '../src/entries/index.js';
import { connectAddress } from './address.js';
import { watchAttributes } from './attributes.js';
import { connectForm } from './form.js';
import { connectKinds } from './kinds.js';
import { logEvents } from './log.js';
import { showSnippet } from './snippet.js';
import { drawStatechart } from './statechart.js';

const find = <Found extends Element>(selector: string): Found => document.querySelector(selector)!;

const game = document.querySelector('tic-tac-toe')!;
const address = connectAddress(game);
const form = connectForm(game, find('form'));
const showKind = connectKinds(game, find('#kinds'), find('#about'));
form.enter(address.asked);

// The game is the one source. Whoever changed it, everything else is drawn from it again.
watchAttributes(game, (attributes) => {
  form.show(attributes);
  showKind(attributes);
  showSnippet(attributes, find('#snippet code'));
  address.show(attributes);
});
// Once the game is set up in another way, a wrong value in the form is no longer wanted.
game.addEventListener('settings-change', form.dropMistakes);
find('#kinds').addEventListener('click', form.dropMistakes);

const light = drawStatechart(game.actor.logic, find('#statechart'));
light(game.actor.getSnapshot());
game.actor.subscribe(light);

const types = [...document.querySelectorAll('#events p code')].map((name) => name.textContent);
logEvents(game, types, find('#log'));
