import { css } from 'lit';

export const gamesStyles = css`
  [part='games'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375em;
    padding-inline: max(0px, 50% - 11em);
    text-align: start;
  }
  /* Under the board, a game that waits for this player could be out of sight. */
  [part='games']:has(.prominent) {
    order: -1;
  }
  #games {
    font-size: 0.875em;
    font-weight: 700;
  }
  .game {
    display: flex;
    gap: 0.375em;
  }
  [part='game-link'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.75em;
    min-width: 0;
    padding: 0.3em 0.7em;
    border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    color: inherit;
    font-size: 0.875em;
    text-decoration: none;
  }
  [part='game-link'] bdi {
    flex: auto;
  }
  [part~='drop'] {
    flex: none;
    width: 2.6em;
  }
`;
