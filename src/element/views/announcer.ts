import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';

export interface SpeechData {
  readonly isSilent: boolean;
  /** Each is told when its `cause` has changed. */
  readonly topics: readonly { cause: unknown; tell(): string }[];
}

/** A live region's text: what has changed since the last render, once. */
export const announce = directive(
  class extends Directive {
    #causes: unknown[] = [];
    #text = '';

    render({ isSilent, topics }: SpeechData): unknown {
      const topic = topics.find(({ cause }, index) => cause !== this.#causes[index]);
      this.#causes = topics.map(({ cause }) => cause);
      if (isSilent || !topic) return noChange;
      const text = topic.tell();
      // A screen reader drops a text that is the same as the last.
      return (this.#text = text === this.#text ? `${text}\u00a0` : text);
    }
  },
) as (speech: SpeechData) => unknown;
