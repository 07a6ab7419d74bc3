import assert from 'node:assert/strict';
import { test } from 'node:test';
import { iframeSnippet, scriptSnippet } from '../../src/features/lab/variants/snippets.js';

test('the lab’s snippets carry its language, unless that is English', () => {
  assert.match(scriptSnippet('domino-qq', [['chips', '9']], '', 'de'), /<domino-qq chips="9" lang="de">/);
  assert.match(iframeSnippet('domino-qq', [], '', 'QQ', 'es-MX'), /game=domino-qq&amp;lang=es-MX"/);
  assert.match(scriptSnippet('domino-qq', [], '', 'en-GB'), /<domino-qq>/);
});
