import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import { messageOf } from '../../engine/errors.js';
import { loadDriver } from './drivers.js';
import { isPath, readLocation } from './location.js';
import { StoreError } from './store-error.js';

const forShell = (word: string): string =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The source is only read, whatever its version. SQLite takes a snapshot of it, while a server writes on. */
function copyRooms(source: string, emptyFile: string): void {
  const Database = loadDriver<typeof Libsql>('libsql');
  // libsql ignores its `readonly` and `fileMustExist` options.
  const database = new Database(`${pathToFileURL(source).href}?mode=ro`);
  try {
    database.exec('PRAGMA busy_timeout = 10000');
    if (!database.prepare(`SELECT 1 FROM sqlite_master WHERE name = 'pipworks_schema'`).all().length)
      throw new Error('it is not a database of pipworks');
    database.prepare('VACUUM INTO ?').run([emptyFile]);
  } finally {
    database.close();
  }
}

/** Unlike renaming, neither way replaces a file. Some disks have no links. */
function giveName(draft: string, target: string): void {
  try {
    linkSync(draft, target);
  } catch {
    copyFileSync(draft, target, constants.COPYFILE_EXCL);
  }
}

/** The backup gets its name only once it is whole, so one that was cut short is never restored. */
function backUpFile(source: string, target: string): void {
  if (!statSync(source, { throwIfNoEntry: false })?.isFile())
    throw new Error('there is no such file. Name the database with --database');
  accessSync(source, constants.R_OK);
  if (!existsSync(dirname(target))) throw new Error(`there is no folder ${dirname(target)}`);
  // SQLite would lay an older database's -wal over the backup.
  const taken = [target, `${target}-wal`].find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) throw new Error(`${taken} is there already, and is left as it is. Choose another name`);
  const draft = `${target}.${randomUUID().slice(0, 8)}.unfinished`;
  const file = openSync(draft, 'wx', 0o600);
  try {
    copyRooms(source, draft);
    fsyncSync(file);
    giveName(draft, target);
  } finally {
    closeSync(file);
    rmSync(draft);
  }
}

/** Copies the rooms to a new file that its owner alone can read, and returns the path of the database. */
export function backUp(database: string, file: string): string {
  const location = readLocation(database);
  if (!isPath(file))
    throw new StoreError('A backup goes to a file, such as ./backup.db. Name the database with --database.');
  if (location.type === 'postgres') {
    const command = `(umask 077; set -C; pg_dump -Fc "$DATABASE_URL" > ${forShell(file)})`;
    throw new StoreError(
      `No backup was made: PostgreSQL has its own tool. With its postgres:// address in DATABASE_URL, run:\n\n  ${command}\n`,
    );
  }
  try {
    backUpFile(location.path, resolve(file));
  } catch (error) {
    throw new StoreError(`Cannot back up ${location.path}: ${messageOf(error)}`);
  }
  return location.path;
}
