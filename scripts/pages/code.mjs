// Blocks of code: highlighted, with a Copy button, and running where they show a board.
import { existsSync } from 'node:fs';
import highlighter from 'highlight.js';
import MarkdownIt from 'markdown-it';
import { read } from './contents.mjs';

highlighter.registerAliases(['vue', 'svelte'], { languageName: 'xml' });

export const { escapeHtml: escape } = new MarkdownIt().utils;

export function codeBlock(code, language) {
  const known = highlighter.getLanguage(language) ? language : 'text';
  const { value } = highlighter.highlight(code, { language: known });
  return `<div class="code">
    <div><span>${escape(language)}</span><button type="button" aria-live="polite">Copy</button></div>
    <pre tabindex="0"><code>${value}</code></pre>
  </div>`;
}

/** A style is shown on a game under way. */
const markupOf = (code, language) =>
  ({ html: code, css: `<style>${code}</style><tic-tac-toe position="XO./.../..."></tic-tac-toe>` })[
    language
  ] ?? '';

const needsMoreThanTheBuild = (markup) =>
  /\b(import|fetch|WebSocket)\b/.test(markup) ||
  [...markup.matchAll(/\b(?:src|href)=["']?([^"'\s>]+)/g)].some(
    ([, url]) => url.startsWith('/') || !(url.startsWith('data:') || existsSync(`dist/${url}`)),
  );

/** A frame grows with what it shows, so it would grow for ever. */
const fillsTheScreen = (markup) => /100[dls]?vh/.test(markup);

/** The snippet at work in a frame of its own, if it shows a board and can run here. */
export function liveFrame(code, language, title) {
  const markup = markupOf(code, language);
  const showsABoard = /<tic-tac-toe[\s>]/.test(markup) && code.includes('tic-tac-toe');
  // A frame with no address of its own has no link to send.
  if (markup.includes('<tic-tac-toe-room')) return '';
  if (!showsABoard || needsMoreThanTheBuild(markup) || fillsTheScreen(markup)) return '';
  const page = read('demo/live.html').replace('<!-- snippet -->', () => markup);
  return `<div class="live"><iframe title="${escape(title)}" srcdoc="${escape(page)}"></iframe></div>`;
}
