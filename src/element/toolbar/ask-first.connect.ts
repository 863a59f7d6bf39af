import type { GameEvent } from '../../machine/types.js';
import type { Actions, Prompt, Shown } from '../shown.connect.js';
import type { ToolData } from './toolbar.view.js';

/**
 * Makes a button ask before it sends `event`, if there is something to lose. The button turns into
 * Cancel and the answer appears above it, so no repeated press or held key can give that answer.
 */
export function askFirst(
  { snapshot, prompt, words }: Shown,
  actions: Actions,
  question: Prompt['key'] | false,
  event: GameEvent,
  makeTool: (press: () => void) => ToolData,
): ToolData {
  const close = (): void => actions.remember({ prompt: undefined });
  function send(): void {
    close();
    actions.send(event);
  }
  if (!question) return makeTool(send);
  if (prompt?.key !== question)
    return makeTool(() =>
      actions.remember({ prompt: { key: question, game: snapshot.context.game } }),
    );
  const tool = makeTool(send);
  return {
    ...makeTool(close),
    part: 'cancel',
    text: words.text('cancel'),
    otherText: `${tool.text}\n${tool.otherText ?? ''}`,
    answer: {
      ...tool,
      text: `${words.text('sure')} ${tool.text}`,
      otherText: undefined,
      isProminent: true,
    },
  };
}
