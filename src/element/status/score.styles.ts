import { css } from 'lit';

export const scoreStyles = css`
  dl {
    /* A switch for clamp() and max(): huge when the score is under 15em wide, else negative. */
    --cramped: calc((15em - 100%) * 999);
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    column-gap: clamp(0.25em, var(--cramped), 1em);
  }
  /* A long name uses the room that the other columns leave. Under 15em, the columns wrap. */
  dl > div {
    flex: 1 1 max(0px, var(--cramped));
    min-width: 0;
    max-width: max-content;
  }
  dl > :nth-child(odd) {
    min-width: clamp(0px, 100% - 14em, 26%);
  }
  dt {
    display: flex;
    justify-content: center;
    font-size: 0.875em;
  }
  dt .mark {
    margin-inline-start: -0.25em;
  }
  dd {
    font-size: 1.375em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;
