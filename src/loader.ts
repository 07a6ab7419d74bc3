/** `loader.js`. It is a classic script, so it runs in a file too. */
import { loadTags } from './features/load-tags.js';

loadTags(document.currentScript as HTMLScriptElement | null);
