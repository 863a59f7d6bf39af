import { offers } from '../settings/table.js';
import type { GameData } from './game.view.js';
import { boardOf } from './board/board.connect.js';
import { keysOf } from './keys/keys.connect.js';
import { panelOf } from './panel/panel.connect.js';
import type { Actions, Shown } from './shown.connect.js';
import { speechOf } from './status/speech.connect.js';
import { captionOf, levelCaptionOf, noticeOf, scoreOf, statusOf } from './status/status.connect.js';
import { toolbarOf } from './toolbar/toolbar.connect.js';

/** Turns what is on show into plain values and handlers, which is all that the views get. */
export function connect(shown: Shown, actions: Actions): GameData {
  const { settings, view, words } = shown;
  const hasPanel = offers(settings, 'settings') && view.isPanelOpen;
  const lesson = shown.coaching?.lesson;
  return {
    lang: words.lang,
    status: offers(settings, 'status') ? statusOf(shown) : undefined,
    board: boardOf(shown, actions),
    caption: captionOf(shown),
    level: levelCaptionOf(shown),
    notice: noticeOf(shown).line,
    lesson,
    mayReview: offers(settings, 'review'),
    score: offers(settings, 'score') && !lesson?.row ? scoreOf(shown) : undefined,
    toolbar: toolbarOf(shown, actions),
    panel: hasPanel ? panelOf(shown, actions) : undefined,
    speech: speechOf(shown),
    keys: keysOf(shown, actions),
  };
}
