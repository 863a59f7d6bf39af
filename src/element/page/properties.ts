import type { ReactiveElement } from 'lit';
import { attributeOf, SETTING_NAMES, settingsWith } from '../../match/settings.js';
import type { SettingName } from '../../match/settings.js';

interface Access<Host> {
  get(host: Host, name: SettingName): unknown;
  set(host: Host, name: SettingName, value: unknown): void;
}

/** Settings that an element had as properties before its upgrade, which outrank its attributes. */
const setEarly = new WeakMap<object, Set<SettingName>>();

/**
 * Gives a class a property and an attribute for each setting. They are not Lit's reactive
 * properties: a getter gives the value in force, and writing the same value again counts.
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
    // Lit, and its server renderer, write the attribute to a key of its own.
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

/** A property set before the upgrade hides its accessor, so it is set again through it. */
export function upgradeSettings(element: Partial<Record<SettingName, unknown>>): void {
  const names = SETTING_NAMES.filter((name) => Object.hasOwn(element, name));
  if (!names.length) return;
  for (const name of names) {
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
  // The upgrade hands over the attributes next, in this same task.
  setEarly.set(element, new Set(names));
  queueMicrotask(() => setEarly.delete(element));
}
