// The page loads tic-tac-toe.js, the very file that it offers. This import brings only its types.
import type {} from '../src/index.js';
import { changedSettings } from './attributes.js';
import { connectForm } from './form.js';
import { connectKinds } from './kinds.js';
import { logEvents } from './log.js';
import { connectSnippet } from './snippet.js';
import { drawStatechart } from './statechart.js';

const find = <Found extends Element>(selector: string): Found => document.querySelector(selector)!;

const game = document.querySelector('tic-tac-toe')!;
const light = drawStatechart(game.actor.logic, find('#statechart'));
const views = [
  connectKinds(game, find('#kinds'), find('#about')),
  connectForm(game, find('form')),
  connectSnippet(find('#snippet'), find('#copy')),
];

/** The game is the one source. Whoever changed it, everything else is drawn from it again. */
function show(): void {
  const settings = changedSettings(game);
  for (const view of views) view(settings);
  light(game.actor.getSnapshot());
}

// Every move and every change of settings passes through the actor.
game.actor.subscribe(show);
show();
logEvents(game, find('#log'));
