/** The report of all that a program can depend on, read from the built package. It is checked in, so a change shows. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { FLAGS } from '../src/server/arguments.ts';
import { LIMITS } from '../src/server/limits.ts';
import { TAGS } from './games.mjs';

const isOurs = (node) => node.getSourceFile().fileName.startsWith(resolve('dist').replaceAll('\\', '/'));

function entriesOf(exports) {
  return Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, { types }]) => ({ name: `pipworks${path.slice(1)}`, types }));
}

function namesExportedBy(path) {
  const { statements } = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  return statements
    .filter(ts.isExportDeclaration)
    .flatMap(
      ({ exportClause, moduleSpecifier }) =>
        exportClause?.elements.map(({ name }) => name.text) ??
        namesExportedBy(resolve(path, '..', moduleSpecifier.text)),
    );
}

/** The classic script is one function, which fills in the object that it is handed. */
function namesDefinedBy(path) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const call = source.statements[0].declarationList.declarations[0].initializer;
  const { parameters, body } = call.expression.expression;
  const stepsOf = (node) =>
    node?.operatorToken?.kind === ts.SyntaxKind.CommaToken
      ? [node.left, node.right].flatMap(stepsOf)
      : [node];
  return body.statements
    .flatMap(({ expression }) => stepsOf(expression))
    .map((step) => step?.left)
    .filter((target) => target?.expression?.text === parameters[0].name.text)
    .map((target) => target.name.text);
}

function browserNames() {
  return [
    ...[...TAGS, 'client'].flatMap((tag) =>
      namesExportedBy(`dist/browser/${tag}.js`).map((name) => `dist/browser/${tag}.js exports ${name}`),
    ),
    'dist/browser/kit.js has the names of pipworks/kit, lit and xstate',
    ...namesDefinedBy('dist/browser/pipworks.js').map(
      (name) => `dist/browser/pipworks.js defines pipworks.${name}`,
    ),
  ];
}

function tagNames({ modules }) {
  return modules.flatMap(({ path, declarations }) =>
    declarations.flatMap(({ tagName, attributes, members, events, cssParts, cssProperties }) => {
      const lists = {
        attribute: attributes,
        member: members,
        event: events,
        part: cssParts,
        css: cssProperties,
      };
      const named = Object.entries(lists).flatMap(([kind, list = []]) =>
        list.map(({ name }) => `<${tagName}> ${kind} ${name}`),
      );
      return [`<${tagName}> module ${path}`, ...named];
    }),
  );
}

/** Each declaration that can be reached from `roots`, as text, without comments and wherever its file lies. */
function declarationsFrom(roots, checker) {
  const printer = ts.createPrinter({ removeComments: true });
  const found = new Set();
  const visit = (node) => {
    if (ts.isIdentifier(node)) follow(checker.getSymbolAtLocation(node));
    ts.forEachChild(node, visit);
  };
  const add = (declaration) => {
    const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
    if (!node.parent || !ts.isSourceFile(node.parent) || !isOurs(node) || found.has(node)) return;
    found.add(node);
    visit(node);
  };
  const follow = (symbol) => {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.forEach(add);
  };
  roots.symbols.forEach(follow);
  roots.nodes.forEach(add);
  const nameOf = (node) => (node.name ?? node.declarationList.declarations[0].name).text;
  const print = (node) =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/^(export )?(declare )?/, '')
      .replace(/import\(".*?"\)\./g, '');
  return [...found]
    .map((node) => [nameOf(node), print(node)])
    .sort()
    .map(([, text]) => text);
}

/** `manifest` is the contents of `custom-elements.json`, and the second argument those of `package.json`. */
export function surface(manifest, { exports }) {
  const entries = entriesOf(exports).filter(({ types }) => !types.includes('*'));
  const program = ts.createProgram(
    entries.map(({ types }) => resolve(types)),
    { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] },
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ name, types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(resolve(types)));
    const values = namesExportedBy(types.replace('.d.ts', '.js'));
    return checker.getExportsOfModule(module).map((symbol) => ({
      symbol,
      line: `${name} exports ${values.includes(symbol.name) ? '' : 'type '}${symbol.name}`,
    }));
  });
  // What the package adds to the DOM's types, and to React's and Vue's.
  const augmentations = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap(({ statements }) => statements.filter(ts.isModuleDeclaration));

  const names = [
    ...Object.keys(exports).map((path) => `package.json exports ${path}`),
    ...exported.map(({ line }) => line),
    ...browserNames(),
    'pipworks backup',
    ...Object.keys(FLAGS).map((flag) => `pipworks serve --${flag}`),
    ...Object.keys(LIMITS).map((name) => `pipworks serve --limit ${name}`),
    ...tagNames(manifest),
  ];
  const types = declarationsFrom(
    { symbols: exported.map(({ symbol }) => symbol), nodes: augmentations },
    checker,
  );
  return `# Written by \`npm run generate\`. A name that has been released is never taken out.

## Names

${names.sort().join('\n')}

## Types

${types.join('\n\n')}
`;
}
