import { stepOf } from '../../machine/coach.js';
import { isOwnTurn } from '../../machine/context.js';
import { offers } from '../../match/settings.js';
import { legalMoves, rewind } from '../../rules/game.js';
import type { GameData } from '../views/game.js';
import { boardOf } from './board.js';
import { panelOf } from './panel.js';
import type { Actions, Moment, Scene } from './scene.js';
import { speechOf } from './speech.js';
import { captionOf, noticeOf, scoreOf, statusOf } from './status.js';
import { toolbarOf } from './toolbar.js';
import { Wording } from './wording.js';

/** Turns the charts' snapshots into plain values and handlers, which is all that the views get. */
export function connect(moment: Moment, actions: Actions): GameData {
  const scene = sceneOf(moment);
  const { settings, view, words } = scene;
  const hasStatus = offers(settings, 'status');
  const hasPanel = offers(settings, 'settings') && view.isPanelOpen;
  return {
    lang: words.lang,
    status: hasStatus ? statusOf(scene) : undefined,
    board: boardOf(scene, actions),
    caption: captionOf(scene),
    notice: hasStatus ? undefined : noticeOf(scene),
    score: offers(settings, 'score') ? scoreOf(scene) : undefined,
    toolbar: toolbarOf(scene, actions),
    panel: hasPanel ? panelOf(scene, actions) : undefined,
    speech: speechOf(scene),
  };
}

function sceneOf(moment: Moment): Scene {
  const { snapshot, coach, visit, view, language } = moment;
  const { game } = snapshot.context;
  const mayMove = snapshot.can({ type: 'PLAY', cell: legalMoves(game)[0] });
  const scene = {
    ...moment,
    settings: visit.settings,
    words: new Wording(visit.settings, language),
    game,
    mayMove,
    aimed: mayMove && view.aim?.game === game ? view.aim.cell : undefined,
  };
  if (coach?.matches('hinting') && isOwnTurn(snapshot.context))
    return { ...scene, advice: coach.context.advice };
  if (!coach?.matches('reviewing')) return scene;
  const step = stepOf(coach.context);
  const review = { step, count: game.moves.length, move: coach.context.reviews![step - 1] };
  return { ...scene, review, game: rewind(game, step) };
}
