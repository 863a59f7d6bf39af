import { attributeOf, SETTING_NAMES } from '../match/settings.js';
import type { SettingName } from '../match/settings.js';

const SETTING_BY_ATTRIBUTE = new Map(
  SETTING_NAMES.filter((name) => name !== 'opponent' && name !== 'messages').map((name) => [
    attributeOf(name),
    name,
  ]),
);

export const ATTRIBUTES = [...SETTING_BY_ATTRIBUTE.keys()];

/**
 * Passes on an element's changed attributes, all at once. One at a time would not do: the HTML
 * parser runs microtasks between attribute callbacks, which would apply half the settings.
 */
export class AttributeReader {
  readonly #element: Element;
  readonly #write: (name: SettingName, value: unknown) => void;
  readonly #seen = new Map<string, string | null>();

  constructor(element: Element, write: (name: SettingName, value: unknown) => void) {
    this.#element = element;
    this.#write = write;
  }

  /** @param rewritten An attribute set to the value that it had, which is still a new write. */
  read(rewritten?: string): void {
    for (const [attribute, name] of SETTING_BY_ATTRIBUTE) {
      const value = this.#element.getAttribute(attribute);
      if (value === (this.#seen.get(attribute) ?? null) && attribute !== rewritten) continue;
      this.#seen.set(attribute, value);
      this.#write(name, name === 'disabled' && value === '' ? true : value);
    }
  }
}
