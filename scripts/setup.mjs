/** Installs what a fresh machine lacks: the packages, then each program named on the command line. */
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium, findFirefox, findOnPath, findWebKit, isRoot } from './browsers.mjs';
import { findNginx, findPostgres } from './services.mjs';

const PROGRAMS = {
  chromium: { find: findChromium, debian: ['chromium', 'fonts-liberation'] },
  firefox: { find: findFirefox, debian: ['firefox-esr'] },
  webkit: { find: findWebKit, debian: ['webkit2gtk-driver', 'xvfb', 'xauth'] },
  postgresql: { find: findPostgres, debian: ['postgresql'] },
  nginx: { find: () => findNginx() && findOnPath('openssl'), debian: ['nginx-light', 'openssl'] },
};

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    spawnSync(command, args, { stdio: 'inherit', env, shell: process.platform === 'win32' }).status === 0
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function installPackages() {
  const stamp = 'node_modules/.package-lock.json';
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync('package-lock.json').mtimeMs) return;
  if (!run('npm', 'ci', '--no-audit', '--no-fund')) fail('`npm ci` failed: see above.');
}

function installProgram(name) {
  const { find, debian } = PROGRAMS[name];
  if (find()) return;
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...debian];
  const asRoot = isRoot ? [] : ['sudo', '-n'];
  if (findOnPath('apt-get') && run(...asRoot, 'apt-get', 'update') && run(...asRoot, ...install) && find())
    return;
  fail(
    `The tests need ${name}, and it could not be installed from here.\n` +
      `On Debian: sudo apt-get update && sudo ${install.join(' ')}` +
      (name === 'chromium'
        ? '\nElsewhere: install Chrome or Chromium, or set CHROME_PATH to the program.'
        : ''),
  );
}

installPackages();
process.argv.slice(2).forEach(installProgram);
