import { messageOf } from '../../engine/errors.js';

/** Its message is fit for the log, and for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** A failure to connect to a name with several addresses has only a code. */
export const reasonOf = (error: unknown): string => messageOf(error) || (error as { code: string }).code;

/** It keeps the driver's `code`. */
export function asStoreError(error: unknown): never {
  throw Object.assign(new StoreError(reasonOf(error)), { code: (error as { code?: string }).code });
}
