import { hasScore } from '../../machine/context.js';
import { mayChooseVariant } from '../../settings/layers.js';
import type { PanelSetting } from '../../settings/table.js';
import { MAX_SIZE, MIN_SIZE, range } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import { VARIANTS } from '../../rules/variants.js';
import type { FieldData, Option, PanelData } from './panel.view.js';
import { askFirst } from '../toolbar/ask-first.connect.js';
import { toolsFor } from '../toolbar/toolbar.connect.js';
import type { Actions, Shown } from '../shown.connect.js';
import { Wording } from '../language/wording.js';
import type { MessageKey } from '../language/wording.js';

export function panelOf(shown: Shown, actions: Actions): PanelData {
  const { match, visit, view, language } = shown;
  // The panel is the match's, also during practice.
  const { settings } = visit;
  const words = new Wording(settings, language);
  const isOnePlayer = settings.mode === 'one-player';
  const isBoardFree = settings.variant === 'classic' && !settings.position;
  const named = (key: MessageKey, value: string = key): Option => [value, words.text(key)];
  const marks = (['X', 'O'] as const).map((mark): Option => [mark, words.sign(mark)]);

  const select = (name: PanelSetting, options: Option[]): FieldData => ({
    name,
    label: words.text(name),
    value: `${settings[name]}`,
    options,
  });
  const nameField = (name: 'xName' | 'oName', mark: Mark): FieldData => ({
    name,
    label: words.text(name, { mark: words.sign(mark) }),
    value: view.draft?.name === name ? view.draft.text : settings[name],
    placeholder: words.name(mark),
  });

  return {
    name: words.text('settings'),
    isDisabled: settings.disabled,
    rulesLegend: words.text('newMatch'),
    // A puzzle has its own rules.
    rules: !settings.goal && [
      select('mode', [named('onePlayer', 'one-player'), named('twoPlayers', 'two-player')]),
      isOnePlayer && select('humanMark', marks),
      select('firstPlayer', [...marks, named('alternate')]),
      mayChooseVariant(visit.layers) &&
        select(
          'variant',
          VARIANTS.map((variant) => named(variant)),
        ),
      isBoardFree &&
        select(
          'size',
          range(MIN_SIZE, MAX_SIZE).map((size) => [`${size}`, `${size} × ${size}`]),
        ),
      isBoardFree &&
        settings.size > MIN_SIZE &&
        select(
          'winLength',
          range(MIN_SIZE, settings.size).map((length) => [`${length}`, `${length}`]),
        ),
    ],
    othersLegend: words.text('sameMatch'),
    others: [
      isOnePlayer &&
        settings.strength === null && {
          ...select('difficulty', [
            named('easy'),
            named('medium'),
            named('hard'),
            named('adaptive'),
          ]),
          value: settings.adaptive ? 'adaptive' : settings.difficulty,
        },
      nameField('xName', 'X'),
      nameField('oName', 'O'),
    ],
    reset: askFirst(
      shown,
      actions,
      hasScore(match.context.score) && 'resetQuestion',
      { type: 'RESET_SCORE' },
      (press) => toolsFor(shown)('reset', 'resetScore', press),
    ),
    closeText: words.text('close'),
    // Each letter is kept at once, so that a reload loses none.
    onType(name, text) {
      actions.choose(name, text, false);
      actions.remember({ draft: { name, text } });
    },
    onChoose(name, text) {
      // Difficulty is one field for two settings.
      const isAdaptive = name === 'difficulty' && text === 'adaptive';
      if (name === 'difficulty' && isAdaptive !== settings.adaptive)
        actions.choose('adaptive', `${isAdaptive}`, isAdaptive);
      if (!isAdaptive) actions.choose(name, text, true);
      actions.remember({ draft: undefined });
    },
    onLeaveField: () => actions.remember({ draft: undefined }),
    onClose: () => actions.remember({ isPanelOpen: false }),
  };
}
