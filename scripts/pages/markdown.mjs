// Markdown as the manual shows it.
import MarkdownIt from 'markdown-it';
import { codeBlock, escape, liveFrame } from './code.mjs';
import { TARBALL } from './downloads.mjs';

const markdown = new MarkdownIt({ html: true });

const textOf = ({ children }) => children.map(({ content }) => content).join('');

/** Ids are made as GitHub makes them, so that one link works in both places. */
function idOf(text, headings) {
  const slug = text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
  let id = slug;
  for (let count = 1; headings.some((other) => other.id === id); count++) id = `${slug}-${count}`;
  return id;
}

Object.assign(markdown.renderer.rules, {
  heading_open(tokens, index, _, { headings }) {
    const { tag } = tokens[index];
    const text = textOf(tokens[index + 1]);
    const id = idOf(text, headings);
    headings.push({ tag, id, text });
    return `<${tag} id="${id}">`;
  },
  heading_close(tokens, index, _, { headings }) {
    const { tag, id } = headings.at(-1);
    return `<a class="anchor" href="#${id}" aria-label="Link to this section"></a></${tag}>`;
  },
  fence(tokens, index, _, page) {
    const { content, info } = tokens[index];
    const title = `${page.title}: snippet ${++page.snippets}, live`;
    return codeBlock(content, info) + liveFrame(content, info, title);
  },
  // A repository has no tarball to link to, so the manual names it and the site adds the link.
  code_inline(tokens, index) {
    const { content } = tokens[index];
    const code = `<code>${escape(content)}</code>`;
    return content === TARBALL ? `<a href="../${TARBALL}" download>${code}</a>` : code;
  },
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => '</table></div>',
  // A phone shows each row as a block, in which a cell needs the name of its column.
  td_open(tokens, index, options, _, renderer) {
    const start = (type) => tokens.findLastIndex((token, at) => at < index && token.type === type);
    const heading = tokens[start('thead_open') + 2 + index - start('tr_open')];
    tokens[index].attrSet('data-column', textOf(heading));
    return renderer.renderToken(tokens, index, options);
  },
});

export function renderPage(text, title) {
  const headings = [];
  const body = markdown.render(text, { title, headings, snippets: 0 });
  return { body, sections: headings.filter(({ tag }) => tag === 'h2') };
}

export const renderLine = (text) => markdown.renderInline(text);
