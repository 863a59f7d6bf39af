// Writes the docs' tables from the build, between `<!-- table: name -->` and `<!-- end -->`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const { attributes, members, events, cssParts, cssProperties, cssStates } =
  manifest.modules[0].declarations[0];

const code = (text) => `\`${text}\``;
const described = (items) => items.map(({ name, description }) => [code(name), description]);
const instance = (kind) =>
  members.filter((member) => member.kind === kind && !member.static && member.description);

const TABLES = {
  attributes: [
    ['Attribute', 'Property', 'Default', 'Meaning'],
    ...attributes.map((item) => [
      code(item.name),
      code(item.fieldName),
      code(item.default),
      item.description,
    ]),
  ],
  properties: [
    ['Property', 'Meaning'],
    ...instance('field')
      .filter(({ attribute }) => !attribute)
      .map(({ name, readonly, description }) => [
        code(name) + (readonly ? ' (read-only)' : ''),
        description,
      ]),
  ],
  methods: [
    ['Method', 'Does'],
    ...instance('method').map(({ name, parameters = [], return: { type }, description }) => [
      code(`${name}(${parameters.map((parameter) => parameter.name)}): ${type.text}`),
      description,
    ]),
  ],
  events: [['Event', 'When, and its `detail`'], ...described(events)],
  parts: [['Part', 'Is'], ...described(cssParts)],
  states: [['State', 'When'], ...described(cssStates)],
  'custom-properties': [['Property', 'Sets, and its default'], ...described(cssProperties)],
};

function markdown([head, ...rows]) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

export async function withTables(text) {
  const filled = text.replace(
    /(<!-- table: ([\w-]+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${markdown(TABLES[name])}\n\n${end}`,
  );
  return format(filled, { ...(await resolveConfig('README.md')), parser: 'markdown' });
}

if (process.argv[1] === import.meta.filename) {
  for (const file of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    writeFileSync(`docs/${file}`, await withTables(readFileSync(`docs/${file}`, 'utf8')));
  }
}
