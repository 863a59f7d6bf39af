const isPublic = ({ name, privacy }) => !name.startsWith('#') && (privacy ?? 'public') === 'public';

/** Describes the element as its users import it, without what only the source can see. */
const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const [module] = modules;
    const [element] = module.declarations;
    element.members = element.members.filter(isPublic);
    module.path = 'dist/lib/element.js';
    const declaration = { name: element.name, module: module.path };
    module.exports = [{ kind: 'js', name: element.name, declaration }];
    modules.push({
      kind: 'javascript-module',
      path: 'dist/lib/index.js',
      declarations: [],
      exports: [
        ...module.exports,
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    });
  },
};

export default {
  globs: ['src/element/tic-tac-toe-element.ts'],
  packagejson: false,
  plugins: [asPublished],
};
