import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';

export interface SpeechData {
  readonly isSilent: boolean;
  /** The first topic whose `cause` has changed since the last render is announced. */
  readonly topics: readonly { cause: unknown; tell(): string }[];
}

/** Gives a live region its text, and leaves it alone while nothing has changed. */
export const announce = directive(
  class extends Directive {
    #causes: unknown[] = [];
    #text = '';

    render({ isSilent, topics }: SpeechData): unknown {
      const topic = topics.find(({ cause }, index) => cause !== this.#causes[index]);
      this.#causes = topics.map(({ cause }) => cause);
      if (isSilent || !topic) return noChange;
      const text = topic.tell();
      // Screen readers ignore a repeated text, so add a space to make it differ.
      return (this.#text = text === this.#text ? `${text}\u00a0` : text);
    }
  },
) as (speech: SpeechData) => unknown;
