import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { offers } from '../../match/settings.js';
import { markView } from './mark.js';
import type { View } from './view.js';

// The live region always ends with the status, so what is drawn here is hidden from screen readers.
// `keyed` makes new nodes, because page translators replace the text nodes that Lit would update.
export function statusView({ game, snapshot, settings, words, hint }: View): unknown {
  const isOffered = offers(settings, 'status');
  const hasNotice = hint.shown || snapshot.hasTag('failed');
  if (!isOffered && !offers(settings, 'hint') && !snapshot.hasTag('failed')) return nothing;
  const [key, values] = words.status(hint.shown);
  const mark = game.turn ?? game.winner;
  const hasIcon = mark && !hasNotice && values?.name !== mark;
  const pieces = words.pieces(key, { ...values, name: html`<bdi>${values?.name}</bdi>` });
  const content = html`${hasIcon ? markView(mark) : nothing}
    <span class=${hasNotice ? 'notice' : nothing}>${pieces}</span>`;
  return html`<p class="status" part=${isOffered ? 'status' : nothing} aria-hidden="true">
    ${isOffered || hasNotice ? keyed(words.text(key, values), content) : nothing}
  </p>`;
}

/** The board's own label says the same to a screen reader. */
export const goalView = ({ game, settings, words }: View): unknown =>
  game.size > 3 && offers(settings, 'status')
    ? html`<p class="goal" aria-hidden="true">${words.text('goal', { count: game.winLength })}</p>`
    : nothing;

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
  .status {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-height: 2.2em;
    font-size: 1.125em;
    font-weight: 600;
  }
  .status > span,
  .goal {
    min-width: 0;
    unicode-bidi: plaintext;
  }
  .status bdi {
    display: inline-block;
    max-width: 7em;
    vertical-align: bottom;
  }
  .notice {
    font-size: 0.8em;
    font-weight: 500;
  }
  .goal {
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
