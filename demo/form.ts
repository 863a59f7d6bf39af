import type { TicTacToeElement } from '../src/entries/element.js';
import { attributesOf, effectOf, problemsWith, write } from './attributes.js';
import type { Attributes, View } from './attributes.js';

type Field = HTMLInputElement | HTMLSelectElement;

interface Form {
  /** Takes values as if they had been typed. */
  enter: View;
  show: View;
  dropMistakes(): void;
}

const OVERRIDDEN_BY: Partial<Record<string, string[]>> = {
  position: ['variant', 'record'],
  size: ['variant', 'position'],
  coordinates: ['record'],
  'win-length': ['variant'],
  difficulty: ['strength', 'goal'],
  mode: ['goal'],
  'human-mark': ['goal'],
  strength: ['goal'],
  adaptive: ['goal'],
};

/** The fields write to the game, and keep nothing but wrong values. */
export function connectForm(game: TicTacToeElement, form: HTMLFormElement): Form {
  const fields = [...form.elements] as Field[];

  function apply(wanted: Attributes, edited?: Field): void {
    const before = attributesOf(game);
    const problems = problemsWith(wanted);
    // One edit can spoil or cure another field: a win length of 6 needs a size of 6.
    for (const field of fields) {
      const { name } = field;
      const value = problems[name] ? '' : wanted[name];
      if (field === edited || value !== (before[name] ?? '')) write(game, { [name]: value });
      explain(field, problems[name]);
    }
    if (edited?.name === 'storage-key') keepSetUp(before);
  }

  /** The panel's choices belong to a key, and leave with it. The snippet should keep them. */
  function keepSetUp(before: Attributes): void {
    // Reading the state makes the element apply the new key.
    void game.state;
    const now = attributesOf(game);
    const lost = Object.entries(before).filter(
      ([name, value]) => name !== 'storage-key' && now[name] !== value,
    );
    write(game, Object.fromEntries(lost));
  }

  function show(attributes: Attributes, inUse = document.activeElement): void {
    const effect = effectOf(attributes);
    for (const field of fields) {
      const { name } = field;
      field.disabled = OVERRIDDEN_BY[name]?.some((other) => other in attributes) ?? false;
      if (field instanceof HTMLInputElement) {
        field.placeholder = effect[name]!;
        if (isWrong(field) || field === inUse) continue;
      }
      field.value = attributes[name] ?? '';
    }
  }

  function enter(wanted: Attributes): void {
    apply(wanted);
    for (const field of fields.filter(isWrong)) {
      field.value = wanted[field.name]!;
      form.closest('details')!.open = true;
    }
  }

  function dropMistakes(): void {
    for (const field of fields) explain(field);
    show(attributesOf(game));
  }

  const typed = (): Attributes =>
    Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  for (const field of fields) {
    // As it is typed, so that leaving a field moves nothing. But half a key is another key.
    const type = field.name === 'storage-key' ? 'change' : 'input';
    field.addEventListener(type, () => apply(typed(), field));
  }
  form.addEventListener('focusout', () => show(attributesOf(game), null));
  return { enter, show, dropMistakes };
}

const isWrong = (field: Field): boolean => field.ariaInvalid === 'true';

function explain(field: Field, text = ''): void {
  const problem = document.getElementById(`${field.name}-problem`)!;
  field.ariaInvalid = `${Boolean(text)}`;
  if (problem.textContent !== text) problem.textContent = text;
}
