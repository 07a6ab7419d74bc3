import type { Size } from '../../../../table/model/places.js';

/** In half tiles. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The field is taken to hold this many half tiles at the size that is aimed for. */
const SQUARES = 140;

export function aimedUnit({ width, height }: Size): number {
  return Math.sqrt((width * height) / SQUARES);
}

export function unitToFit({ left, top, right, bottom }: Bounds, { width, height }: Size): number {
  return Math.min((width - 4) / (right - left), (height - 6) / (bottom - top));
}
