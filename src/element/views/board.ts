import { html, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { isPersonToMove } from '../../match/actor.js';
import { range, rowAndColumn } from '../../rules/board.js';
import type { Game } from '../../rules/game.js';
import { markView } from './mark.js';
import type { View } from './view.js';

export function boardView(view: View): TemplateResult {
  const { game, snapshot, settings, words, match, focus, hint } = view;
  const { size } = game;
  const indices = range(0, size - 1);
  const isOpen = !settings.disabled && isPersonToMove(snapshot);
  const winning = game.lines.flat();
  const last = game.moves.at(-1);
  const tabStop = focus.tabStop(size);

  function cellView(cell: number): TemplateResult {
    const mark = game.board[cell];
    const isWinning = winning.includes(cell);
    const parts = [
      'cell',
      mark?.toLowerCase(),
      cell === last && 'last',
      isWinning && 'winning',
      cell === hint.shown?.cell && 'hinted',
    ];
    return html`<div role="gridcell">
      <button
        type="button"
        part=${parts.filter(Boolean).join(' ')}
        value=${cell}
        tabindex=${cell === tabStop ? 0 : -1}
        aria-label=${words.cell(cell, isWinning)}
        aria-disabled=${!isOpen || mark !== null}
      >
        ${mark && markView(mark, 'mark')}
      </button>
    </div>`;
  }

  const onClick = onCell((cell) => {
    if (!match.settings.disabled) match.send({ type: 'PLAY', cell });
  });

  // Cell 0 is top left in every language.
  return html`<div class="scroller" dir="ltr">
    <div
      part="board"
      class="${game.winner ? 'won' : game.turn} ${size > 5 ? 'large' : ''}"
      role="grid"
      aria-label=${words.text('board', { size, count: game.winLength })}
      @click=${onClick}
      @focusin=${onCell((cell) => focus.onFocus(cell, size))}
      @keydown=${onCell((cell, event: KeyboardEvent) => focus.onKey(event, cell, size))}
    >
      ${indices.map(
        (row) =>
          html`<div role="row">${indices.map((column) => cellView(row * size + column))}</div>`,
      )}
      <svg class="lines" viewBox="0 0 ${size} ${size}" aria-hidden="true">
        <path class="rules" d=${gridPath(size)}></path>
        ${game.lines.map((line) => winLineView(line, game))}
      </svg>
    </div>
  </div>`;
}

/** One listener on the board serves all its cells. */
const onCell =
  <Input extends Event>(handle: (cell: number, event: Input) => void) =>
  (event: Input): void => {
    const button = (event.target as Element).closest('button');
    if (button) handle(Number(button.value), event);
  };

const gridPath = (size: number): string =>
  range(1, size - 1)
    .map((at) => `M${at} .06V${size - 0.06}M.06 ${at}H${size - 0.06}`)
    .join('');

function winLineView(line: readonly number[], { size }: Game): TemplateResult {
  const [y1, x1] = rowAndColumn(line[0], size);
  const [y2, x2] = rowAndColumn(line.at(-1)!, size);
  // From centre to centre, and a little beyond at both ends.
  const [dx, dy] = [Math.sign(x2 - x1) * 0.34, Math.sign(y2 - y1) * 0.34];
  const path = `M${x1 + 0.5 - dx} ${y1 + 0.5 - dy} ${x2 + 0.5 + dx} ${y2 + 0.5 + dy}`;
  return svg`<path part="win-line" d=${path} pathLength="1"></path>`;
}
