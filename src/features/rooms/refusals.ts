import { html } from 'lit';
import type { RoomErrorCode } from '../../host/protocol/room.js';
import type { RoomError } from '../../host/protocol/room-error.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';

/** What a player can cause, or do something about. */
const WORDS: Partial<Record<RoomErrorCode, MessageKey>> = {
  'bad-name': 'refused.name',
  'bad-code': 'refused.code',
  'no-room': 'refused.noRoom',
  'no-game': 'refused.noGame',
  'other-game': 'refused.otherGame',
  'seat-taken': 'refused.seat',
  started: 'room.started',
  'not-allowed': 'refused.now',
  'too-fast': 'refused.wait',
  'too-many-rooms': 'refused.full',
  'too-many-connections': 'refused.full',
  damaged: 'refused.damaged',
  'game-missing': 'refused.gameMissing',
  'rules-failed': 'refused.rules',
  unavailable: 'refused.unreachable',
  unreachable: 'refused.unreachable',
};

/** The rest is for the page's owner to mend, in the manual's words. */
export function wordRefusal(say: Say, { code, message }: RoomError): string {
  return WORDS[code] ? say(WORDS[code]) : message;
}

/** The same, with where a server that does not answer was looked for. */
export function explainRefusal(say: Say, error: RoomError): unknown {
  const detail = error.code === 'unreachable' && error.detail;
  return detail
    ? html`${wordRefusal(say, error)} <span lang="en" dir="ltr">${detail}</span>`
    : wordRefusal(say, error);
}
