import { css } from 'lit';

/**
 * On a phone held sideways, the text and the controls go beside the board. `.frame` asks the page for
 * the extra width, and a container query on `.room` checks that it has got it.
 */
export const sidewaysStyles = css`
  @media (max-height: 540px) and (min-aspect-ratio: 4/3) {
    .beside,
    .beside > .room {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
      min-height: 0;
    }
    .beside::after {
      content: '';
      display: grid;
      grid-template-columns: minmax(0, calc(100svh + 19em));
    }
    .beside > .room {
      container: room / inline-size;
    }
    @container room (min-width: min(28em, 520px)) {
      .game {
        --board: min(100svh - 16px, 100cqw - min(15em, 54cqw));
        display: grid;
        grid-template: minmax(0, 1fr) repeat(6, auto) minmax(0, 1fr) / var(--board) minmax(0, 1fr);
        gap: 0 0.75em;
        height: auto;
        max-height: 100%;
        align-self: start;
      }
      .game::before,
      .game > * {
        grid-column: 2;
        margin-block: 0.3em;
      }
      .game::before {
        margin: 0;
      }
      .game > .stage {
        grid-area: 1 / 1 / -1;
        max-height: 100%;
        margin: 0;
      }
      /* Room for a fourth line of a notice, so that the buttons stay still. */
      .game > [part='status'] {
        min-height: 3.5em;
      }
      .game > [part='panel'] {
        min-height: 5em;
        max-height: 50svh;
      }
    }
  }
`;
