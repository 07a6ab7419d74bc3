/** The block, in WordPress's editor. A post stores only its tag and options, and the PHP writes the HTML. */
import type { ReactElement } from 'react';
import { controlFor } from './controls.js';
import { groupsOf, TAGS, type Options } from './declarations.js';
import { Preview } from './preview.js';
import { h, wp } from './wp.js';

interface Attributes {
  tag: string;
  options: Options;
}

interface EditProps {
  attributes: Attributes;
  isSelected: boolean;
  setAttributes(attributes: Attributes): void;
}

const mapValues = (options: Options, change: (value: string) => string): Options =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, change(String(value))]));

/** For most authors WordPress cleans a block's attributes as HTML. Stored as HTML's text, what they typed comes through whole. */
const ENTITIES: Options = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\\': '&#092;' };
const SIGNS = Object.fromEntries(Object.entries(ENTITIES).map(([sign, entity]) => [entity, sign]));
const encode = (text: string): string => text.replace(/[&<>\\]/g, (sign) => ENTITIES[sign]);
const decode = (text: string): string => text.replace(/&#?\w+;/g, (entity) => SIGNS[entity] ?? entity);

/** What goes along from one game to another. A rule of the same name may mean something else there. */
const CARRIED = ['theme', 'lang', 'heading', 'hints', 'sound', 'speed', 'storage-key'];

const DIAGRAM = { line: '5-5, 5-0, 5-3', variant: 'all-fives' };
const REPLAY = {
  mode: 'replay',
  variant: 'all-fives',
  players: 'Ana, Ben',
  script: '{"deals":[{"hands":[["5-5","5-3"],["5-0","6-6"]]}]}',
  moves: '5-5 {Ten.} 5-0 {Ten again.} 5-3',
};

function fieldNames(tag: string, options: Options): string[] {
  return groupsOf(tag, options).flatMap(({ fields }) => fields.map(({ name }) => name));
}

function Edit({ attributes, setAttributes, isSelected }: EditProps): ReactElement {
  const { PanelBody, SelectControl } = wp.components;
  const { tag } = attributes;
  const options = mapValues(attributes.options, decode);
  const store = (to: string, given: Record<string, string | undefined>): void => {
    const names = fieldNames(to, given as Options);
    const kept = Object.entries(given).filter(([name, value]) => value && names.includes(name));
    setAttributes({ tag: to, options: mapValues(Object.fromEntries(kept) as Options, encode) });
  };
  const switchTo = (to: string): void => {
    const carried = Object.fromEntries(CARRIED.map((name) => [name, options[name]]));
    store(to, { ...(to === 'domino-diagram' && DIAGRAM), ...carried });
  };
  const choices = TAGS.map((each) => ({ value: each.tag, label: each.title }));
  const chooser = h(SelectControl, { label: 'Show', value: tag, options: choices, onChange: switchTo });
  const panels = groupsOf(tag, options).map(({ title, fields }, index) => {
    const controls = fields.map((field) =>
      controlFor(field, options[field.name], (value) => store(tag, { ...options, [field.name]: value })),
    );
    const initialOpen = !index || fields.some(({ name }) => name in options);
    return h(PanelBody, { title, initialOpen }, index ? null : chooser, ...controls);
  });
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, ...panels),
    h(Preview, { tag, options, isSelected }),
  );
}

const icon = h(
  'svg',
  { viewBox: '0 0 24 24', width: 24, height: 24 },
  h('path', {
    d: 'M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM8 12h8',
    fill: 'none',
    stroke: 'currentColor',
    strokeWidth: 1.5,
  }),
  ...[
    [12, 7],
    [9.8, 19],
    [14.2, 15],
  ].map(([cx, cy]) => h('circle', { cx, cy, r: 1.4 })),
);

/** Each is an entry of its own in the editor's list of blocks. */
const variation = (name: string, title: string, tag: string, options: Options = {}): object => ({
  name,
  title,
  attributes: { tag, options },
  keywords: ['pipworks', 'domino'],
  isActive: (block: Attributes) => block.tag === tag && block.options.mode === options.mode,
  scope: ['inserter'],
});

wp.blocks.registerBlockType('pipworks/table', {
  icon,
  edit: Edit,
  save: () => null,
  variations: [
    variation('diagram', 'Domino diagram', 'domino-diagram', DIAGRAM),
    variation('replay', 'Game replay', 'domino-table', REPLAY),
    variation('scorepad', 'Score pad', 'pipworks-scorepad'),
    variation('tournament', 'Tournament', 'pipworks-tournament'),
  ],
});
