import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Mood } from '../../model/table-state.js';
import { CHARACTERS, type Character } from './characters.js';

/** Draws the characters: one head and one pair of arms, on a grid of 100 with the elbows at its foot. */

export const FACE_COUNT = CHARACTERS.length;

const fill = (d: string | undefined, colour: string): unknown =>
  d ? svg`<path d=${d} fill=${colour} />` : nothing;
const line = (d: string, colour: string, width: number): unknown =>
  svg`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} />`;

function expression({ hair, beard }: Character, mood: Mood | undefined): unknown[] {
  const lips = beard ? '#e9b9a0' : '#7a2a26';
  const brows =
    mood === 'glum'
      ? 'M37.5 41q4 0 7.5-2.500M62.5 41q-4 0-7.5-2.5'
      : 'M37.5 40q4-2 7.5-.5M62.5 40q-4-2-7.5-.5';
  if (mood === 'glad') {
    return [
      line('M38.5 47q3-4 6 0M55.5 47q3-4 6 0', '#221a17', 1.9),
      line(brows, hair, 1.6),
      fill('M43 56.500h14q-1 7.5-7 7.500t-7-7.5', '#6b1f20'),
      fill('M44 56.500h12l-1 3H45', '#fff'),
    ];
  }
  return [
    line('M40.9 46h1.200M57.9 46h1.2', '#fffaf0', 5.8),
    line('M41.5 46.300h0M58.5 46.300h0', '#221a17', 4.5),
    line(brows, hair, 1.6),
    line(mood ? 'M46 60q4-2.5 8 0' : 'M44.5 57.500q5.5 4.5 11 0', lips, 1.9),
  ];
}

function person(character: Character, mood: Mood | undefined): unknown[] {
  const { skin, shade, clothes, trim, collar, hair, behind, fringe, beard, extras = [] } = character;
  return [
    fill(behind, hair),
    fill('M24 102 21 82q5-7 17-9h24q12 2 17 9l-3 20', clothes),
    fill('M42 60h16v13q-8 12-16 0', shade),
    fill(collar, trim),
    line('M15 106l25 3h20l25-3', '#0004', 14),
    line('M27 82 15 101M73 82l12 19', clothes, 15),
    line('M32 86l-5 9h46l-5-9', '#0002', 1.3),
    line('M84 102l-29 2', shade, 11),
    line('M16 102l29 2h7', skin, 11.5),
    line('M15 101l15 1.500M85 101l-15 1.5', clothes, 15),
    line('M30 48h0M70 48h0', shade, 8.4),
    fill('M30 42c0-28 40-28 40 0 0 17-8 26-20 26S30 59 30 42', skin),
    line('M37.5 54h0M62.5 54h0', '#e0503c29', 8),
    fill(beard && 'M30 46q0 26 20 26t20-26q-3 9-8 9-6-3-12-2-6-1-12 2-5 0-8-9', beard!),
    fill(fringe, character.fringeColour ?? hair),
    line('M47.5 52q2.5 2 5 0M51 102h6M51 106h6', shade, 1.5),
    expression(character, mood),
    extras.map(([d, colour, width]) => (width ? line(d, colour, width) : fill(d, colour))),
  ];
}

function draw(face: number, mood: Mood | undefined, viewBox: string): TemplateResult {
  const character = CHARACTERS[face] ?? CHARACTERS[0];
  return html`<svg viewBox=${viewBox} stroke-linecap="round" stroke-linejoin="round">
    ${person(character, mood)}
  </svg>`;
}

/** From the head to the arms, which lie over the rail. */
export const figure = (face: number, mood?: Mood): unknown => draw(face, mood, '0 2 100 116');

/** The head alone. */
export const portrait = (face: number, mood?: Mood): unknown => draw(face, mood, '15 7 70 70');
