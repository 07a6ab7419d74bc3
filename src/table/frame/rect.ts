import type { DirectiveResult } from 'lit/directive.js';
import { setStyle } from '../motion/vars.js';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In the table's own pixels, from its top left corner. */
export interface Rect extends Point, Size {}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function between(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function px(length: number): string {
  return `${Math.round(length)}px`;
}

/** Puts an absolutely positioned element there. */
export function placeAt({ x, y, width, height }: Rect): DirectiveResult {
  return setStyle({ left: px(x), top: px(y), width: px(width), height: px(height) });
}
