import type { ReactiveController, ReactiveElement } from 'lit';
import type { Messages } from '../../locales/en.js';
import { findLanguage, registry } from '../../locales/registry.js';

// All boards share one observer, because each observer slows every DOM change on the page.
let observer: MutationObserver | undefined;

/** Follows the nearest `lang`, through shadow roots, and the languages that get registered. */
export class LanguageController implements ReactiveController {
  /** `undefined` if the page's language is not registered. */
  messages?: Messages;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    observer ??= new MutationObserver(() => registry.listeners.forEach((refresh) => refresh()));
    for (const element of selfAndShadowHosts(this.#host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    registry.listeners.add(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    registry.listeners.delete(this.#refresh);
    if (!registry.listeners.size) observer?.disconnect();
  }

  readonly #refresh = (): void => {
    const nearest = selfAndShadowHosts(this.#host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const messages = findLanguage(nearest?.getAttribute('lang') ?? '');
    if (messages !== this.messages) this.#host.requestUpdate();
    this.messages = messages;
  };
}

function selfAndShadowHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...selfAndShadowHosts(host)] : [element];
}
