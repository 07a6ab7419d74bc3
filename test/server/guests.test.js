import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createRoom, joinRoom } from 'pipworks/client';
import { exampleOf } from '../kit/examples.js';
import { CLI, newFile, startServer, until } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'pipworks-games-'));
after(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'node_modules'));
for (const [name, path] of Object.entries({
  pipworks: '',
  lit: 'node_modules/lit',
  xstate: 'node_modules/xstate',
}))
  symlinkSync(
    fileURLToPath(new URL(`../../${path}`, import.meta.url)),
    join(folder, 'node_modules', name),
    'junction',
  );

function written(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const PIG = exampleOf('pig.md');
written('package.json', '{ "type": "module" }');

test('a --game that cannot be used says why, with no stack', () => {
  for (const [path, message] of [
    [join(folder, 'none.js'), /there is no such file/],
    [written('empty.js', 'export const pig = 1;'), /neither calls defineTable nor exports a ruleset/],
    [written('wrong.js', PIG.replace('view:', 'veiw:')), /"veiw" is no part/],
    [written('taken.js', PIG.replace("id: 'pig'", "id: 'dominoes'")), /another game has the id "dominoes"/],
    [
      written('far.js', `import 'lit/directives/repeat.js';\n${PIG}`),
      /could not import "lit.directives.repeat.js"/,
    ],
    [written('lacking.js', "import 'no-such-package';"), /npm install/],
  ]) {
    const args = [CLI, 'serve', '--port', '0', '--database', newFile(), '--game', path];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 });
    assert.deepEqual([status, /\n\s+at /.test(stderr)], [2, false]);
    assert.match(stderr, message);
  }
});

test('it serves the game’s own scripts, and nothing else of their folder', async (t) => {
  written('title.js', "export const title = '<Pig>';");
  written('secret.js', '');
  const game = written(
    'split.js',
    `import { title } from './title.js';\n${PIG.replace("title: 'Pig'", 'title')}`,
  );
  const server = await startServer({ args: ['--game', game] });
  t.after(() => server.stop());
  const statuses = ['split.js', 'title.js', 'secret.js', 'package.json'].map(
    async (name) => (await fetch(`${server.url}/games/0/${name}`)).status,
  );
  assert.deepEqual(await Promise.all(statuses), [200, 200, 404, 404]);
  assert.match(await (await fetch(server.url)).text(), /game=pig#.*&#60;Pig&#62;/);
  const takesStyles = async (game) =>
    (await fetch(`${server.url}/?game=${game}`)).headers
      .get('content-security-policy')
      .includes("style-src-attr 'unsafe-inline'");
  assert.deepEqual([await takesStyles('pig'), await takesStyles('shut-the-box')], [true, false]);
});

test('a move at which the rules throw is refused, and the room goes on, after a restart too', async (t) => {
  const faulty = PIG.replace(
    /const die = .*/,
    "if (context.options.target === 77 && context.pot) throw new Error('Oops');\nconst die = context.options.target === 77 ? 4 : 1 + randomAt(context.key, context.history.length).below(6);",
  );
  const args = ['--game', written('faulty.js', faulty)];
  const server = await startServer({ args });
  const ana = await createRoom(server.url, {
    ruleset: 'pig',
    options: { target: 77 },
    name: 'Ana',
    speed: 'slow',
  });
  const ben = await joinRoom(server.url, ana.code, { name: 'Ben' });
  await ana.start();
  await ana.play({ type: 'roll' });
  await assert.rejects(ana.play({ type: 'roll' }), { code: 'illegal-move' });
  await ana.play({ type: 'hold' });
  await until(() => /rules-failed.*faulty.js/.test(server.log));
  for (const client of [ana, ben]) client.close();
  await server.stop();

  const again = await startServer({ args, database: server.database });
  t.after(() => again.stop());
  const back = await joinRoom(again.url, ana.code, { token: ben.token });
  t.after(() => back.close());
  assert.deepEqual([back.view.scores, back.view.turn], [[4, 0], 1]);
});
