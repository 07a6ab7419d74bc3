import type * as React from 'react';

type Component = React.ComponentType<Record<string, unknown>>;
type Control = `${'Checkbox' | 'Select' | 'Text' | 'Textarea' | 'Toggle'}Control`;

/** As much of the block editor's scripts as is used here. */
export const { wp } = window as unknown as {
  wp: {
    element: typeof React;
    components: Record<Control | 'PanelBody', Component>;
    blockEditor: { InspectorControls: Component; useBlockProps(): object };
    blocks: { registerBlockType(name: string, settings: object): void };
  };
};

export const h = wp.element.createElement;
