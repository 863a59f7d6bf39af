const eventOf = <Event>({ event }: { event: Event }): Event => event;

/** Names a guard or an action in a chart, and passes it the event as its `params`. */
export const withEvent = <Name extends string>(
  type: Name,
): { type: Name; params: typeof eventOf } => ({ type, params: eventOf });
