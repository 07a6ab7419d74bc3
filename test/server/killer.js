/**
 * For `node --import`: kills the server in the middle of a write. The file that `KILL_AT` names holds a pattern for one of its
 * statements, and whether to die at once after that or only when it has been committed. It is deleted when it is used.
 */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import Database from 'libsql';
import pg from 'pg';

const { KILL_AT } = process.env;
const doomed = new WeakSet();

function after(sql, connection) {
  if (!existsSync(KILL_AT) || /^(select|begin)/i.test(sql)) return;
  const { pattern, isCommitted } = JSON.parse(readFileSync(KILL_AT, 'utf8'));
  if (new RegExp(pattern).test(sql)) doomed.add(connection);
  if (!doomed.has(connection) || (isCommitted && sql !== 'commit')) return;
  rmSync(KILL_AT);
  process.kill(process.pid, 'SIGKILL');
}

const { prepare } = Database.prototype;
Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  const run = statement.run.bind(statement);
  statement.run = (values) => {
    const result = run(values);
    after(sql, this);
    return result;
  };
  return statement;
};

const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (sql, ...rest) {
  return query.call(this, sql, ...rest)?.then((result) => (after(sql, this), result));
};
