import { writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';

/** Each element's source, the entry that exports its class and the one that defines its tag. */
const ELEMENTS = [
  { source: 'src/element/tic-tac-toe-element.ts', exportedBy: 'element', definedBy: 'index' },
  { source: 'src/online/client/room-element.ts', exportedBy: 'room', definedBy: 'room' },
];

let checker;

/** The analyzer reads each file alone, and only a whole program knows what an alias stands for. */
function overrideModuleCreation({ ts, globs }) {
  const options = { strict: true, lib: ['lib.es5.d.ts'], types: [] };
  const program = ts.createProgram(globs, options);
  checker = program.getTypeChecker();
  return globs.map((file) => program.getSourceFile(file));
}

const isWord = (type) => type.isStringLiteral();
const textOf = (type) => checker.typeToString(type).replaceAll('"', "'");

/** Writes values in place of names, such as those of the type `Difficulty` or of a constant. */
const withValues = {
  name: 'with-values',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const { members, attributes } = moduleDoc.declarations.find(({ tagName }) => tagName);
    for (const field of members.filter(({ kind }) => kind === 'field')) {
      const member = node.members.find(({ name }) => name?.getText() === field.name);
      const attribute = attributes.find(({ fieldName }) => fieldName === field.name) ?? {};
      const { types = [] } = checker.getTypeAtLocation(member);
      if (types.some(isWord)) {
        const sorted = types.toSorted((first, second) => isWord(second) - isWord(first));
        field.type = attribute.type = { text: sorted.map(textOf).join(' | ') };
      }
      const initial = member.initializer && checker.getTypeAtLocation(member.initializer);
      if (initial && isWord(initial)) field.default = attribute.default = textOf(initial);
    }
  },
};

/** These attributes are texts of a form that their properties' types do not tell. */
const TEXT_TYPES = {
  labels: () => 'string',
  controls: ({ description }) =>
    [...description.match(/`\w+`/g), 'string'].join(' | ').replaceAll('`', "'"),
};

const isPublic = ({ name, privacy }) => !name.startsWith('#') && (privacy ?? 'public') === 'public';

/** Describes an element as its users import it, without what only the source can see. */
function publishedModules(modules, { source, exportedBy, definedBy }) {
  const [element] = modules.find(({ path }) => path === source).declarations;
  element.members = element.members.filter(isPublic);
  for (const attribute of element.attributes.filter(({ name }) => name in TEXT_TYPES)) {
    attribute.type = { text: TEXT_TYPES[attribute.name](attribute) };
  }
  const declaration = { name: element.name, module: `dist/lib/entries/${exportedBy}.js` };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
  return [...new Set([exportedBy, definedBy])].map((entry) => ({
    kind: 'javascript-module',
    path: `dist/lib/entries/${entry}.js`,
    declarations: entry === exportedBy ? [element] : [],
    exports: [
      { kind: 'js', name: element.name, declaration },
      ...(entry === definedBy ? [definition] : []),
    ],
  }));
}

const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = ELEMENTS.flatMap((element) => publishedModules(manifest.modules, element));
  },
};

const forEditors = {
  name: 'for-editors',
  packageLinkPhase({ customElementsManifest: manifest }) {
    // Each custom property's description holds its default, which these tools would call undefined.
    const options = { hideCssPropertiesDocs: true };
    const write = (file, json) => writeFileSync(file, JSON.stringify(JSON.parse(json), null, 2));
    write('html-custom-data.json', getVsCodeHtmlCustomData(manifest, options));
    write('web-types.json', getWebTypesData(manifest, options));
  },
};

export default {
  globs: ELEMENTS.map(({ source }) => source),
  packagejson: false,
  overrideModuleCreation,
  plugins: [withValues, asPublished, forEditors],
};
