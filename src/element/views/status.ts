import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { offers } from '../../match/settings.js';
import { markView } from './mark.js';
import type { View } from './view.js';

const hasNotice = ({ snapshot, hint }: View): boolean =>
  hint.shown !== null || snapshot.hasTag('failed');

// The live region always ends with the status, so what is drawn here is hidden from screen readers.
// `keyed` makes new nodes, because page translators replace the text nodes that Lit would update.
export function statusView(view: View): TemplateResult {
  const { game, words, hint } = view;
  const [key, values] = words.status(hint.shown);
  const mark = game.turn ?? game.winner;
  const hasIcon = mark && !hasNotice(view) && values?.name !== mark;
  const pieces = words.pieces(key, { ...values, name: html`<bdi>${values?.name}</bdi>` });
  const content = html`${hasIcon ? markView(mark) : nothing}
    <span class=${hasNotice(view) ? 'notice' : nothing}>${pieces}</span>`;
  return html`<p part="status" aria-hidden="true">${keyed(words.text(key, values), content)}</p>`;
}

/** With no status line, a hint or a failure is told under the board, which then stays still. */
export function noticeView(view: View): unknown {
  const { settings, words, hint } = view;
  if (hasNotice(view)) return captionView(words.text(...words.status(hint.shown)));
  // An empty line keeps room for the hint.
  return offers(settings, 'hint') ? captionView('') : nothing;
}

/** The board's own label says the same to a screen reader. */
export const goalView = ({ game, words }: View): unknown =>
  game.size > 3 ? captionView(words.text('goal', { count: game.winLength })) : nothing;

const captionView = (text: string): TemplateResult =>
  html`<p class="caption" aria-hidden="true" .textContent=${text}></p>`;

export function announcerView({ game, words, hint }: View): TemplateResult {
  const news = !hint.shown && words.news();
  const status = words.text(...words.status(hint.shown));
  const text = news ? `${words.text(...news)} ${status}` : status;
  // A new node for each position or hint, so that a repeated sentence is heard again.
  return html`<p class="announcer" role="status" aria-live="polite">
    ${keyed(hint.shown ?? game, html`<span .textContent=${text}></span>`)}
  </p>`;
}

export const statusStyles = css`
  [part='status'] {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    /* Room for two lines, so that the board stays still when a sentence wraps. */
    min-height: 2.4em;
    font-size: 1.125em;
    font-weight: 600;
    line-height: 1.2;
  }
  [part='status'] > span,
  .caption {
    min-width: 0;
    unicode-bidi: plaintext;
  }
  [part='status'] bdi {
    display: inline-block;
    max-width: 7em;
    vertical-align: bottom;
  }
  .notice {
    font-size: 0.8em;
    font-weight: 500;
  }
  .caption {
    min-height: 1.3em;
    font-size: 0.875em;
  }
  .announcer {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
