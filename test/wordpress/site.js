/** A fresh copy of Debian's WordPress on loopback, with a database of its own. PHP keeps its usual limits. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/browsers.mjs';
import { findMariaDb, WORDPRESS } from '../../scripts/services.mjs';
import { until } from '../server/helpers.js';

const THEME = 'twentytwentythree';
export const PASSWORD = 'only-for-this-test';

const configOf = (url, socket) => `<?php
  define('DB_NAME', 'wp');
  define('DB_USER', 'root');
  define('DB_PASSWORD', '');
  define('DB_HOST', 'localhost:${socket}');
  define('DB_CHARSET', 'utf8mb4');
  define('WP_HOME', '${url}');
  define('WP_SITEURL', '${url}');
  define('FS_METHOD', 'direct');
  define('WP_HTTP_BLOCK_EXTERNAL', true);
  define('DISABLE_WP_CRON', true);
  define('WP_DEBUG', true);
  define('WP_DEBUG_DISPLAY', false);
  define('WP_DEBUG_LOG', __DIR__ . '/../debug.log');
  $table_prefix = 'wp_';
  defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
  require_once ABSPATH . 'wp-settings.php';`;

/** An author may publish, but may not post raw HTML. Avatars and the editor's welcome would be fetched from elsewhere. */
const INSTALL = `
  define('WP_INSTALLING', true);
  function wp_new_blog_notification() {}
  require 'wp-load.php';
  require 'wp-admin/includes/upgrade.php';
  wp_install('Riverside Domino Club', 'admin', 'admin@club.example', false, '', '${PASSWORD}');
  $author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
  $unwelcomed = array_fill_keys(['core/edit-post', 'core/edit-site'], ['welcomeGuide' => false]);
  foreach ([1, $author] as $user) update_user_meta($user, 'wp_persisted_preferences', $unwelcomed);
  update_option('show_avatars', 0);
  update_option('permalink_structure', '');
  switch_theme('${THEME}');`;

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'pipworks-wp-'));
  const [root, data, socket] = ['www', 'data', 'db.sock'].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}`;

  const flags = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync(
    'mariadb-install-db',
    [...flags, '--auth-root-authentication-method=normal', '--skip-test-db'],
    { stdio: 'pipe' },
  );
  const database = spawn(findMariaDb(), [...flags, `--socket=${socket}`, '--skip-networking'], {
    stdio: 'ignore',
  });
  await until(() => existsSync(socket), 'the database');
  execFileSync('mariadb', ['--no-defaults', `--socket=${socket}`, '-uroot', '-e', 'CREATE DATABASE wp']);

  cpSync(WORDPRESS, root, {
    recursive: true,
    filter: (path) => !/\/(\.htaccess|wp-content)$/.test(path),
    dereference: true,
  });
  mkdirSync(join(root, 'wp-content/plugins'), { recursive: true });
  cpSync(join(WORDPRESS, 'wp-content/themes', THEME), join(root, 'wp-content/themes', THEME), {
    recursive: true,
    dereference: true,
  });
  writeFileSync(join(root, 'wp-config.php'), configOf(url, socket));
  const php = (code) => execFileSync('php', ['-r', code], { cwd: root, encoding: 'utf8' });
  php(INSTALL);

  const env = { ...process.env, PHP_CLI_SERVER_WORKERS: '4' };
  const web = spawn('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(url).host], {
    cwd: root,
    env,
    stdio: 'ignore',
    detached: true,
  });
  await until(
    () =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      ),
    'WordPress',
  );
  const log = join(folder, 'debug.log');
  return {
    url,
    /** Posts as the author, so that WordPress cleans it as it would theirs. Returns the post's address. */
    post(content) {
      const text = `base64_decode('${Buffer.from(content).toString('base64')}')`;
      return php(`require 'wp-load.php';
        wp_set_current_user(get_user_by('login', 'author')->ID);
        echo get_permalink(wp_insert_post(wp_slash(['post_title' => 'Friday', 'post_status' => 'publish', 'post_content' => ${text}])));`);
    },
    /** PHP's warnings that name a file of the plugin. */
    warnings: () =>
      (existsSync(log) ? readFileSync(log, 'utf8').split('\n') : []).filter((line) =>
        /plugins.pipworks|pipworks.table/.test(line),
      ),
    async stop() {
      process.kill(-web.pid);
      database.kill();
      await once(database, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
