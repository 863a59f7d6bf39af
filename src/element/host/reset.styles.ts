import { css } from 'lit';

/** What the board and the room both start from. */
export const resetStyles = css`
  :host {
    width: fit-content;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  /* Korean has spaces between its words, but browsers break it anywhere by default. */
  :lang(ko) {
    word-break: keep-all;
  }
  button,
  select,
  input {
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  ::placeholder {
    color: inherit;
    opacity: 0.7;
  }
`;
