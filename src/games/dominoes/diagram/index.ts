import { define } from 'pipworks/kit/table';
import { DominoDiagram } from './domino-diagram.js';

export type { DominoDiagram };

define('domino-diagram', DominoDiagram);

declare global {
  interface HTMLElementTagNameMap {
    'domino-diagram': DominoDiagram;
  }
}
