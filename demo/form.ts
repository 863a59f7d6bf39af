import type { TicTacToeElement } from '../src/element.js';
import { attributeOf, resolveSettings } from '../src/match/settings.js';
import type { SettingName } from '../src/match/settings.js';
import { changedSettings, NAMES, textOf } from './attributes.js';
import type { Attributes, View } from './attributes.js';

/** These are selects, each with its default first. The other settings are typed. */
const OPTIONS: Partial<Record<SettingName, string[]>> = {
  variant: ['classic', 'vanishing', 'misere'],
  mode: ['one-player', 'two-player'],
  humanMark: ['X', 'O'],
  firstPlayer: ['X', 'O', 'alternate'],
  difficulty: ['medium', 'easy', 'hard'],
  seat: ['none', 'X', 'O'],
  disabled: ['false', 'true'],
};

const EXAMPLES: Attributes = { position: 'e.g. XO./.X./..O', labels: 'e.g. {"4":"A"}' };

interface Field {
  name: SettingName;
  control: HTMLInputElement | HTMLSelectElement;
  problem: Element;
}

/** A field for each attribute. It writes to the game, and keeps nothing but wrong values. */
export function connectForm(game: TicTacToeElement, form: HTMLFormElement): View {
  const fields = NAMES.map((name) => addField(form, name));

  function write(edited: SettingName): void {
    const before = changedSettings(game);
    const wanted = Object.fromEntries(fields.map(({ name, control }) => [name, control.value]));
    const { problems } = resolveSettings(wanted);
    // One edit can spoil or cure another field: a win length of 6 needs a size of 6.
    for (const field of fields) {
      const { name } = field;
      const value = problems[name] ? '' : wanted[name];
      if (name === edited || value !== (before[name] ?? '')) Object.assign(game, { [name]: value });
      explain(field, problems[name]);
    }
  }

  function show(attributes: Attributes, inUse = document.activeElement): void {
    const { settings } = resolveSettings(attributes);
    for (const field of fields) {
      const { name, control } = field;
      const { problems } = resolveSettings({ ...attributes, [name]: control.value });
      const isStillWrong = control.ariaInvalid === 'true' && !(name in attributes);
      const problem = isStillWrong ? problems[name] : undefined;
      explain(field, problem);
      control.disabled = isOverridden(name, attributes);
      if (control instanceof HTMLInputElement) {
        control.placeholder = EXAMPLES[name] ?? textOf(settings[name]);
        if (problem || control === inUse) continue;
      }
      control.value = attributes[name] ?? '';
    }
  }

  for (const field of fields) {
    // As it is typed, so that leaving a field moves nothing. But half a key is another key.
    const type = field.name === 'storageKey' ? 'change' : 'input';
    field.control.addEventListener(type, () => write(field.name));
  }
  form.addEventListener('focusout', () => show(changedSettings(game), null));
  return show;
}

function isOverridden(name: SettingName, { variant, position }: Attributes): boolean {
  if (name === 'size') return Boolean(variant ?? position);
  return Boolean(variant) && (name === 'position' || name === 'winLength');
}

function explain({ control, problem }: Field, text = ''): void {
  control.ariaInvalid = `${Boolean(text)}`;
  if (problem.textContent !== text) problem.textContent = text;
}

function addField(form: HTMLFormElement, name: SettingName): Field {
  const attribute = attributeOf(name);
  const options = OPTIONS[name]?.map((text, index) => new Option(text, index ? text : ''));
  const control = document.createElement(options ? 'select' : 'input');
  Object.assign(control, { name: attribute, autocapitalize: 'off', spellcheck: false });
  control.append(...(options ?? []));
  control.setAttribute('aria-describedby', `${attribute}-problem`);

  const label = document.createElement('label');
  label.append(attribute, control);
  const problem = document.createElement('p');
  Object.assign(problem, { id: `${attribute}-problem`, ariaLive: 'polite' });
  form.appendChild(document.createElement('div')).append(label, problem);
  return { name, control, problem };
}
