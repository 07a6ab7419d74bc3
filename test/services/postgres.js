import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { isRoot } from '../../scripts/browsers.mjs';
import { findPostgres } from '../../scripts/services.mjs';
import { freePort } from './helpers.js';

/** A PostgreSQL of its own on loopback, as a kind of store. It will not run as root. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('There is no PostgreSQL here. Run: node scripts/setup.mjs postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'pipworks-postgres-'));
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (isRoot) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(resolve(programs, program), args, { ...user, cwd: folder, stdio: 'pipe' });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const control = (...args) => run('pg_ctl', '-D', 'data', '-l', 'log', '-w', ...args);
  const urlOf = (name) => `postgres://pipworks@127.0.0.1:${port}/${name}`;
  let databases = 0;

  const kind = {
    processes: 2,
    folder,
    run,
    start: () => control('-o', settings, 'start'),
    /** `immediate` is a crash. */
    stop: (mode) => control('-m', mode, 'stop'),
    async query(url, sql) {
      const client = new pg.Client(url);
      await client.connect();
      return client
        .query(sql)
        .then(({ rows }) => rows)
        .finally(() => client.end());
    },
    /** A connection that is closed when the test ends. */
    async connect(url, t) {
      const client = new pg.Client(url);
      await client.connect();
      t.after(() => client.end());
      return client;
    },
    /** A list that grows by each thing that the processes tell each other. */
    async listen(url, t) {
      const heard = [];
      const client = await kind.connect(url, t);
      await client.on('notification', ({ payload }) => heard.push(payload)).query('LISTEN pipworks');
      return heard;
    },
    async create() {
      const name = `rooms_${databases++}`;
      await kind.query(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    remove() {
      kind.stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };
  run('initdb', '-D', 'data', '-U', 'pipworks', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  kind.start();
  return kind;
}
