/** `app-builder.js`. The tag is a page of the app, and no part of the package's public surface. */
import { define } from '../../page/define.js';
import { Builder } from './builder.js';

define('app-builder', Builder);
