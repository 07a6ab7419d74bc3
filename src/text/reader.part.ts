export { readLeniently, readSetup } from './setup.js';
