// What a browser remembers of rooms. Storage may be blocked or full, and that is no fault.
const PREFIX = 'tic-tac-toe-room:';

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether it could. An empty text removes the key. */
export function keep(key: string, text: string): boolean {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

/** What `withNote` put in this entry of the tab's history. */
export const recallNote = (key: string): unknown => history.state?.[PREFIX + key];

/** The state of this entry of the history, with a note added. A page's own state stays whole. */
export function withNote(key: string, note: string | null): unknown {
  const state = history.state ?? {};
  return state.constructor === Object ? { ...state, [PREFIX + key]: note } : state;
}
