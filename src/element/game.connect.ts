import { offers } from '../settings/table.js';
import type { GameData } from './game.view.js';
import { boardOf } from './board/board.connect.js';
import { keysOf } from './keys/keys.connect.js';
import { panelOf } from './panel/panel.connect.js';
import { shownOf } from './shown.connect.js';
import type { Actions, Snapshots } from './shown.connect.js';
import { speechOf } from './status/speech.connect.js';
import { captionOf, noticeOf, scoreOf, statusOf } from './status/status.connect.js';
import { lessonOf, toolbarOf } from './toolbar/toolbar.connect.js';

/** Turns the charts' snapshots into plain values and handlers, which is all that the views get. */
export function connect(snapshots: Snapshots, actions: Actions): GameData {
  const shown = shownOf(snapshots);
  const { settings, view, words } = shown;
  const hasPanel = offers(settings, 'settings') && view.isPanelOpen;
  const lesson = lessonOf(shown, actions);
  return {
    lang: words.lang,
    status: offers(settings, 'status') ? statusOf(shown) : undefined,
    board: boardOf(shown, actions),
    caption: captionOf(shown),
    notice: noticeOf(shown).line,
    lesson,
    score: offers(settings, 'score') && !lesson ? scoreOf(shown) : undefined,
    toolbar: toolbarOf(shown, actions),
    panel: hasPanel ? panelOf(shown, actions) : undefined,
    speech: speechOf(shown),
    keys: keysOf(shown, actions),
  };
}
