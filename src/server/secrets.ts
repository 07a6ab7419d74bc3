import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../host/protocol/room.js';
import { range } from '../engine/data.js';
import type { Key } from '../engine/random.js';

export function newCode(length = CODE_LENGTH): string {
  return range(length)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');
}

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

export function newId(): string {
  return randomBytes(16).toString('hex');
}

/** A token or a secret is 128 random bits, so a quick hash is enough. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** A game's luck: HMAC-SHA-256 of each place and a counter. A stored game is replayed from it, so it can never change. */
export function luckFrom(secret: string): Key {
  return (place) => {
    let block: Buffer;
    let drawn = 0;
    return () => {
      const word = drawn % 8;
      if (!word) block = createHmac('sha256', secret).update(`${place}/${drawn}`).digest();
      drawn++;
      return block.readInt32BE(4 * word);
    };
  };
}
