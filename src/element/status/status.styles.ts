import { css } from 'lit';

export const statusStyles = css`
  [part='status'] {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.3em;
    /* Room for two lines, or three of a notice, so that the board stays still when one wraps. */
    min-height: 2.6em;
    border-radius: var(--ttt-radius, 0.5rem);
    font-size: 1.125em;
    font-weight: 600;
    line-height: 1.1;
  }
  [part='status'] > span,
  .caption {
    min-width: 0;
  }
  /* Under 12em the text wraps below its icon, which leaves more room for a name. */
  [part='status'] > span {
    flex: 1 1 max(0px, (12em - 100%) * 999);
    max-width: max-content;
  }
  [part='status'] bdi {
    display: inline-block;
    max-width: 100%;
    /* Clip sideways only, because accents and descenders overflow this tight line. */
    overflow: clip visible;
  }
  .notice > span {
    font-size: 0.78em;
    font-weight: 500;
    text-wrap: balance;
  }
  /* Between a finger's two taps, not even a longer sentence may move the board. */
  .aiming {
    contain: size;
  }
  .result:not(.loss) {
    background: color-mix(in srgb, var(--ink, currentColor) 8%, transparent);
  }
  .wrong {
    background: color-mix(in srgb, #c4163c 16%, transparent);
  }
  .result.win {
    background: color-mix(in srgb, var(--ink) 16%, transparent);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  .win > span {
    font-size: min(1.25em, max(1em, 11vw));
    font-weight: 800;
    line-height: 1;
  }
  /* Two sentences, each with a name, must fit in the same room. */
  .resigned > span {
    font-size: 0.85em;
  }
  .caption {
    min-height: 1.3em;
    font-size: 0.875em;
  }
  .news {
    font-weight: 700;
  }
  @media (prefers-reduced-motion: no-preference) {
    .result.win > * {
      animation: arrive 0.5s ease-out;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.7;
    }
    60% {
      scale: 1.05;
    }
  }
`;
