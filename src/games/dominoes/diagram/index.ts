import { DominoDiagram } from './domino-diagram.js';

export type { DominoDiagram };

if (!customElements.get('domino-diagram')) customElements.define('domino-diagram', DominoDiagram);

declare global {
  interface HTMLElementTagNameMap {
    'domino-diagram': DominoDiagram;
  }
}
