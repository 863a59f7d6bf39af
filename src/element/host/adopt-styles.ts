import { adoptStyles } from 'lit';
import type { CSSResultOrNative } from 'lit';

/** A style sheet works in one document only, so an element moved to another frame gets copies. */
export function applyStyles(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (view === window) return adoptStyles(root, styles);
  if (!view) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(
      'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join(''),
    );
    return sheet;
  });
}
