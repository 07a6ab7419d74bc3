import { define } from '../define.js';
import '../pieces/die/index.js';
import '../pieces/card/index.js';
import { ShutTheBox } from './shut-the-box.js';

export { registerLanguage } from '../../locales/registry.js';
export type { GameEventMap } from '../events.js';
export type { ShutTheBox };

define('shut-the-box', ShutTheBox);

declare global {
  interface HTMLElementTagNameMap {
    'shut-the-box': ShutTheBox;
  }
}
