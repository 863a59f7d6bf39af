import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar {
    display: flex;
    justify-content: center;
    gap: 0.375em;
    position: relative;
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
  .toolbar > button {
    flex-grow: 1;
    max-width: min(12em, 100%);
    padding: 0 0.25em;
  }
  [part~='button'][aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-expanded='true'],
  [aria-pressed='true'],
  [part~='retry'] {
    border-color: currentColor;
  }
  /* A fill, since a border would look like the focus ring. */
  .prominent {
    background: color-mix(in srgb, var(--ttt-x-color, #1f7aff) 30%, transparent);
  }
  .answer {
    position: absolute;
    inset: auto 0 calc(100% + 0.5em);
    z-index: 2;
    text-align: center;
    pointer-events: none;
  }
  /* It covers whatever is above the buttons, so it is opaque. */
  .answer > .prominent {
    padding: 0.5em 1.2em;
    background: #b3261e;
    color: #fff;
    font-weight: 700;
    box-shadow: 0 0.15em 0.6em #0006;
    pointer-events: auto;
  }
  [data-room]::after {
    content: attr(data-room);
    display: block;
    height: 0;
    overflow: hidden;
    visibility: hidden;
    white-space: pre-line;
  }
  @media (hover: hover) {
    [part~='button']:not([aria-disabled='true'], .prominent):hover {
      background: color-mix(in srgb, currentColor 15%, transparent);
    }
  }
`;
