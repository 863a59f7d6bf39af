import type { ReactiveElement } from 'lit';
import { attributeOf, SETTING_NAMES, settingsWith } from '../../settings/table.js';
import type { SettingName } from '../../settings/table.js';

interface Access<Host> {
  get(host: Host, name: SettingName): unknown;
  set(host: Host, name: SettingName, value: unknown): void;
}

/** Settings that were set as properties before the element was defined. They beat its attributes. */
const setEarly = new WeakMap<object, Set<SettingName>>();

/**
 * Gives a class a property and an attribute for each setting. Lit's reactive properties would not
 * do: a getter must return the value in force, and writing the same value twice must count twice.
 */
export function declareSettings<Host extends ReactiveElement>(
  Class: Pick<typeof ReactiveElement, 'createProperty'> & { prototype: Host },
  { get, set }: Access<Host>,
): void {
  for (const name of SETTING_NAMES) {
    Object.defineProperty(Class.prototype, name, {
      configurable: true,
      get() {
        return get(this, name);
      },
      set(value) {
        set(this, name, value);
      },
    });
    if (settingsWith('property').includes(name)) continue;
    // Lit, on a server too, passes the attribute's text to this hidden property.
    const key = Symbol(name);
    Class.createProperty(key, { attribute: attributeOf(name), noAccessor: true });
    Object.defineProperty(Class.prototype, key, {
      set(text: string | null) {
        if (!setEarly.get(this)?.delete(name))
          set(this, name, settingsWith('flag').includes(name) && text === '' ? true : text);
      },
    });
  }
}

/** A property set before the element was defined hides our setter. Delete it, and set it again. */
export function upgradeSettings(element: Partial<Record<SettingName, unknown>>): void {
  const names = SETTING_NAMES.filter((name) => Object.hasOwn(element, name));
  if (!names.length) return;
  for (const name of names) {
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
  // The browser reports the attributes right after the constructor, before any microtask.
  setEarly.set(element, new Set(names));
  queueMicrotask(() => setEarly.delete(element));
}
