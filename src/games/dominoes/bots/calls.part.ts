export * as rules from '../rules/call-rules.js';
export { talk } from './talk.js';
