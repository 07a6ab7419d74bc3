import { html } from 'lit';
import { gameStories } from './story.js';

export default { ...gameStories('domino-table'), title: 'Themes' };

export const Felt = { args: { theme: 'felt' } };
export const Wood = { args: { theme: 'wood' } };
export const Paper = { args: { theme: 'paper' } };
export const Midnight = { args: { theme: 'midnight' } };

export const PartsAndProperties = {
  render: () => html`
    <style>
      .seaside {
        --pipworks-surface: #bfe6e3;
        --pipworks-panel: #f4fbfa;
        --pipworks-text: #12343b;
        --pipworks-accent: #b3244f;
        --pipworks-accent-text: #fff;
        --pipworks-piece: #12343b;
        --pipworks-pip: #fff;
        --pipworks-piece-back: #e8833a;
        --pipworks-radius: 2em;
        --pipworks-font: 'Trebuchet MS', sans-serif;
      }
      .seaside::part(rim) {
        background: repeating-linear-gradient(45deg, #b3244f 0 1em, #fff 1em 2em);
      }
      .seaside::part(table) {
        background: linear-gradient(#bfe6e3, #f6e7c1);
        box-shadow: none;
      }
      .seaside::part(button) {
        border-radius: 0.4em;
      }
      .seaside::part(active) {
        rotate: -1deg;
      }
    </style>
    <domino-table class="seaside" variant="all-fives"></domino-table>
  `,
};

export const NoFaces = { args: { 'no-faces': true, players: '4' } };

export const InABox = {
  render: () => html`
    <style>
      .box {
        width: 740px;
        max-width: 100%;
        height: 360px;
        overflow: hidden;
        resize: both;
      }
    </style>
    <domino-table class="box" variant="all-fives" teams></domino-table>
  `,
};
