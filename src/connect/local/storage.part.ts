export { signatureOf } from '../signature.js';
export { Autosave } from './autosave.js';
