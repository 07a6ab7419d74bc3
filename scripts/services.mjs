import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath } from './browsers.mjs';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const found =
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin/initdb')).find(existsSync) ??
    findOnPath('initdb');
  return found && dirname(found);
}

export function findNginx() {
  return findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);
}

/** Debian's. */
export const WORDPRESS = '/usr/share/wordpress';

export function findMariaDb() {
  return findOnPath('mariadbd') ?? ['/usr/sbin/mariadbd'].find(existsSync);
}
