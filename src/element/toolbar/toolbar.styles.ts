import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar,
  .steps {
    display: flex;
    justify-content: center;
    gap: 0.375em;
  }
  .toolbar {
    flex-wrap: wrap;
    min-height: 2.275em;
    padding-inline: max(0px, 50% - 11em);
  }
  [part~='button'] {
    max-width: 100%;
    min-height: 2.6em;
    padding: 0 0.7em;
    border: 1px solid transparent;
    border-radius: var(--ttt-radius, 0.5rem);
    background: color-mix(in srgb, currentColor 8%, transparent);
    font-size: 0.875em;
    font-weight: 500;
  }
  /* The buttons share the spare room, so a longer word moves neither end of the row. */
  .toolbar > button:not([part~='settings']) {
    flex-grow: 1;
    max-width: min(12em, 100%);
  }
  [part~='button'][aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-expanded='true'],
  [aria-pressed='true'],
  [part~='retry'],
  .prominent {
    border-color: currentColor;
  }
  .prominent {
    box-shadow: inset 0 0 0 1px;
    font-weight: 700;
  }
  /* "Sure?" keeps the width of the button's own text, so the second press finds it in place. */
  [data-room]::after {
    content: attr(data-room);
    display: block;
    height: 0;
    font-weight: 500;
    visibility: hidden;
  }
  /* As high as the score, whose place it takes. */
  .lesson {
    align-items: center;
    min-height: 2.925em;
  }
  .lesson p {
    flex: 1 1 7em;
    font-size: 0.875em;
    text-align: start;
  }
  .toolbar.lesson > p + button {
    flex-grow: 0;
  }
  .steps {
    align-items: center;
    gap: 0.2em;
  }
  .steps span {
    min-width: 2.6em;
    font-size: 0.8em;
  }
  .steps button {
    display: grid;
    align-items: center;
    width: 2.8em;
    stroke-width: 11;
    stroke-linejoin: round;
  }
  @media (hover: hover) {
    [part~='button']:not([aria-disabled='true'], :disabled):hover {
      background: color-mix(in srgb, currentColor 15%, transparent);
    }
  }
`;
