import { keyed } from 'lit/directives/keyed.js';

/** Makes a new node for each text. Google Translate replaces nodes, so Lit's updates would be lost. */
export const textView = (text: string): unknown => keyed(text, text);
