import { offers } from '../../match/settings.js';
import type { GameData } from '../views/game.js';
import { boardOf } from './board.js';
import { keysOf } from './keys.js';
import { panelOf } from './panel.js';
import { sceneOf } from './scene.js';
import type { Actions, Moment } from './scene.js';
import { speechOf } from './speech.js';
import { captionOf, noticeOf, scoreOf, statusOf } from './status.js';
import { lessonOf, toolbarOf } from './toolbar.js';

/** Turns the charts' snapshots into plain values and handlers, which is all that the views get. */
export function connect(moment: Moment, actions: Actions): GameData {
  const scene = sceneOf(moment);
  const { settings, view, words } = scene;
  const hasPanel = offers(settings, 'settings') && view.isPanelOpen;
  const lesson = lessonOf(scene, actions);
  return {
    lang: words.lang,
    status: offers(settings, 'status') ? statusOf(scene) : undefined,
    board: boardOf(scene, actions),
    caption: captionOf(scene),
    notice: noticeOf(scene).line,
    lesson,
    score: offers(settings, 'score') && !lesson ? scoreOf(scene) : undefined,
    toolbar: toolbarOf(scene, actions),
    panel: hasPanel ? panelOf(scene, actions) : undefined,
    speech: speechOf(scene),
    keys: keysOf(scene, actions),
  };
}
