export { prospectsOf } from './prospects.js';
