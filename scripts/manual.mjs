import { GAMES } from '../src/features/catalogue.ts';
import { texts } from '../src/page/attributes.ts';
import { displaySpecs } from '../src/table/model/display-options.ts';
import { allowed } from '../src/engine/check-options.ts';
import { kebabCase } from '../src/engine/options.ts';
import { LIMITS } from '../src/server/limits.ts';

/** The parts of the manual that are made from the source. */

function table(head, rows) {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function attributes(specs, more = []) {
  const rows = Object.entries(specs).map(([name, spec]) => [
    `\`${kebabCase(name)}\``,
    spec.type === 'integer'
      ? [...new Set([spec.min, spec.max])].join('–')
      : spec.type === 'boolean'
        ? 'on or off'
        : allowed(spec),
    spec.derived ?? (spec.default === false ? 'off' : String(spec.default) || 'none'),
    spec.description,
  ]);
  return table(['Attribute', 'Values', 'Default', 'Meaning'], [...rows, ...more]);
}

const words = (name) => kebabCase(name).replaceAll('-', ' ');

function arrows(node) {
  const all = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  return all.map(({ eventType, guard, target }) => {
    const [to = node] = target ?? [];
    const isNear = to.parent === node.parent || to.parent === node;
    const label = [eventType, guard && `[${words(guard)}]`].filter(Boolean).join(' ');
    return `${label} → ${isNear ? to.key : to.path.join('.')}`.trim();
  });
}

function draw(node, indent = '') {
  const children = Object.values(node.states);
  const inside = indent + (children.length ? '│  ' : '   ');
  return [
    ...arrows(node).map((arrow) => inside + arrow),
    ...children.flatMap((child, index) => {
      const isLast = index === children.length - 1;
      return [
        `${indent}${isLast ? '└' : '├'}─ ${child.key}`,
        ...draw(child, indent + (isLast ? '   ' : '│  ')),
      ];
    }),
  ];
}

/** Each gives the text for a `<!-- generated: name tag -->` block. */
export function blocks(manifest) {
  const element = (tag) =>
    manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
  const list = (head, items) =>
    table(
      [head, 'What it is'],
      items.map(({ name, description }) => [`\`${name}\``, description]),
    );
  const [first, ...others] = Object.keys(GAMES).map(element);
  const sharedParts = first.cssParts.filter(({ name }) =>
    others.every(({ cssParts }) => cssParts.some((part) => part.name === name)),
  );
  return {
    attributes: (tag) => attributes({ ...GAMES[tag].ruleset.options, ...GAMES[tag].displaySpecs }),
    'shared-attributes': () =>
      attributes(
        displaySpecs,
        Object.entries(texts).map(([name, { description }]) => [
          `\`${kebabCase(name)}\``,
          'text',
          'none',
          description,
        ]),
      ),
    chart: (tag) => ['```text', 'game', ...draw(GAMES[tag].ruleset.machine.root), '```'].join('\n'),
    limits: () =>
      table(
        ['Name', 'Default', 'Limits'],
        Object.entries(LIMITS).map(([name, { usual, of }]) => [
          `\`${name}\``,
          usual < Infinity ? usual.toLocaleString('en') : 'none',
          of,
        ]),
      ),
    events: () => list('Event', first.events),
    properties: () => list('Property', first.cssProperties),
    'shared-parts': () => list('Part', sharedParts),
  };
}
