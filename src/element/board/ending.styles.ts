import { css } from 'lit';

/** The board at the end of a game: a win is a pleasure, and a loss is calm. */
export const endingStyles = css`
  .ending {
    stroke: color-mix(in srgb, var(--ink) calc(var(--glow, 9%) * 2.5), transparent);
    stroke-width: 0.05px;
  }
  .large .ending {
    stroke-width: 0.12px;
  }
  /* The numbers of Why and of a record fill their cells, so there the line is a band around them. */
  .large:is(.why, .stepped) .ending {
    --glow: 11%;
    stroke-width: 1.2px;
  }
  .won :not([part~='winning']) > [part='mark'] {
    opacity: 0.4;
  }
  [part~='winning'] {
    background-color: color-mix(
      in srgb,
      var(--ink) var(--glow, 9%),
      var(--ttt-cell-color, transparent)
    );
  }
  .won.win {
    --glow: 22%;
  }
  .large.won [part~='winning'] {
    box-shadow: none;
  }

  /* In misere the line is what lost, so it is broken, and the other side's marks stay bright. */
  .spoilt [part~='winning'] {
    background-color: color-mix(in srgb, currentColor 7%, var(--ttt-cell-color, transparent));
  }
  .spoilt [part~='winning'] > [part='mark'] {
    opacity: 0.45;
  }
  .spoilt .ending {
    stroke: currentColor;
    stroke-width: 0.035px;
    stroke-dasharray: 0.025 0.04;
  }

  @media (prefers-reduced-motion: no-preference) {
    .won [part='win-line'] {
      stroke-dasharray: 1 2;
      animation: draw 0.4s 0.2s ease-out backwards;
    }
    .won.win [part~='winning'] {
      animation: cheer 0.6s 0.3s ease-in-out;
    }
    /* Confetti: the shadows of one dot, which take no room and so scroll nothing. */
    [part='board'].win::before,
    [part='board'].win::after {
      content: '';
      position: absolute;
      inset: 0;
      z-index: 1;
      width: 0.5em;
      height: 0.7em;
      margin: auto;
      color: #ffb703;
      box-shadow:
        0 -8em,
        5em -6em #1f7aff,
        8em -2em #f4511e,
        6em 3em,
        3em 7em #12b886,
        -2em 5em #f4511e,
        -6em 6em #1f7aff,
        -8em 0,
        -5em -4em #12b886,
        -3em -7em #f4511e,
        2em -4em #e64980,
        -4em 1em #e64980;
      opacity: 0;
      pointer-events: none;
      animation: confetti 1.1s 0.35s cubic-bezier(0.1, 0.8, 0.4, 1);
    }
    [part='board'].win::after {
      border-radius: 50%;
      transform: rotate(140deg) scale(0.8);
      animation-delay: 0.5s;
    }
  }
  @keyframes cheer {
    40% {
      scale: 1.07;
    }
  }
  @keyframes confetti {
    from {
      opacity: 1;
      scale: 0;
    }
    65% {
      opacity: 1;
    }
    to {
      rotate: 25deg;
    }
  }
`;
