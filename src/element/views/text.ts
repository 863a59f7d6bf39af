import { keyed } from 'lit/directives/keyed.js';

/** A new node for each new text, because page translators replace the node that Lit would update. */
export const textView = (text: string): unknown => keyed(text, text);
