export { FigureInput } from './figure-input.js';
export { describeCall } from './narrator/calls.js';
