const DEFAULTS = {
  mode: 'one-player',
  difficulty: 'medium',
  'human-mark': 'X',
  'first-player': 'X',
};

/** Keeps the form, the game and the snippet saying the same thing. */
export function configure(game, form, snippet, copyButton) {
  function showSnippet() {
    // Never inserted: an inert document's element, used to escape the attributes.
    const tag = document.implementation.createHTMLDocument().createElement('tic-tac-toe');
    for (const field of form.elements) {
      if (valueOf(field) !== null) tag.setAttribute(field.name, valueOf(field));
    }
    snippet.textContent = `<script src="tic-tac-toe.js"></script>\n${tag.outerHTML}`;
    copyButton.textContent = 'Copy';
  }

  function apply(field) {
    if (valueOf(field) !== null) game.setAttribute(field.name, valueOf(field));
    else game[propertyOf(field)] = null;
  }

  form.addEventListener('change', ({ target }) => {
    apply(target);
    showSnippet();
  });

  // The game has a settings panel of its own; the form follows it.
  game.addEventListener('settings-change', ({ detail: { settings } }) => {
    for (const field of form.elements) {
      const value = settings[propertyOf(field)];
      if (value !== undefined) field.value = value;
    }
    showSnippet();
  });

  copyButton.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      copyButton.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(snippet);
      copyButton.textContent = 'Selected: copy it by hand';
    }
  });

  [...form.elements].forEach(apply);
  showSnippet();
}

const propertyOf = ({ name }) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The attribute that a field asks for; `null` for none. */
function valueOf({ name, type, checked, value }) {
  if (type === 'checkbox') return checked ? '' : null;
  return value && value !== DEFAULTS[name] ? value : null;
}
