/** Installs what a fresh machine lacks, of those named on the command line, `packages` for npm's, and each program. */
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, statSync } from 'node:fs';
import { findChromium, findFirefox, findHeadlessShell, findOnPath, findWebKit, isRoot } from './browsers.mjs';
import { findMariaDb, findNginx, findPostgres, WORDPRESS } from './services.mjs';

const PROGRAMS = {
  chromium: { find: findChromium, debian: ['chromium', 'fonts-liberation'] },
  'headless-shell': { find: findHeadlessShell, debian: ['chromium-headless-shell'] },
  firefox: { find: findFirefox, debian: ['firefox-esr'] },
  webkit: { find: findWebKit, debian: ['webkit2gtk-driver', 'xvfb', 'xauth'] },
  postgresql: { find: findPostgres, debian: ['postgresql'] },
  php: { find: () => findOnPath('php'), debian: ['php-cli'] },
  wordpress: {
    find: () => existsSync(WORDPRESS) && findMariaDb(),
    debian: [
      'wordpress',
      'wordpress-theme-twentytwentythree',
      'mariadb-server',
      'php-cli',
      'php-mysql',
      'php-xml',
    ],
  },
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
  // `npm ci` would empty the folder that a link leads to, which belongs to another checkout.
  if (existsSync(stamp) && lstatSync('node_modules').isSymbolicLink()) return;
  // Its one script of note is our own build, which is left to whoever needs it, and then runs beside other work.
  if (!run('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund')) fail('`npm ci` failed: see above.');
}

function installPrograms(names) {
  const missing = () => names.filter((name) => !PROGRAMS[name].find());
  const debian = missing().flatMap((name) => PROGRAMS[name].debian);
  if (!debian.length) return;
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...debian];
  const asRoot = isRoot ? [] : ['sudo', '-n'];
  if (findOnPath('apt-get') && run(...asRoot, 'apt-get', 'update')) run(...asRoot, ...install);
  if (!missing().length) return;
  fail(
    `The tests need ${missing().join(', ')}, which could not be installed from here.\n` +
      `On Debian: sudo apt-get update && sudo ${install.join(' ')}` +
      (missing().includes('chromium')
        ? '\nElsewhere: install Chrome or Chromium, or set CHROME_PATH to the program.'
        : ''),
  );
}

const wanted = process.argv.slice(2);
if (wanted.includes('packages')) installPackages();
installPrograms(wanted.filter((name) => name !== 'packages'));
