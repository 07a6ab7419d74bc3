import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { Router } from 'workbox-routing';
import { range } from '../../engine/data.js';
import { worker } from './scope.js';

/** A controller fetches one file after another, and there are over 200. So this many share them out. */
const AT_ONCE = 6;

function controllerOf(files: PrecacheEntry[]): PrecacheController {
  const controller = new PrecacheController();
  controller.addToCacheList(files);
  return controller;
}

/** Saves a version's files as it installs, answers with them once it is active, and then clears the last version's away. */
export function keepFiles(files: PrecacheEntry[]): void {
  const all = controllerOf(files);
  worker.addEventListener('install', (event) => {
    for (const share of range(AT_ONCE))
      void controllerOf(files.filter((_, index) => index % AT_ONCE === share)).install(event);
  });
  worker.addEventListener('activate', (event) => void all.activate(event));
  const router = new Router();
  // The query is for the page's script: every address of the app is the same file.
  router.registerRoute(new PrecacheRoute(all, { ignoreURLParametersMatching: [/./] }));
  router.addFetchListener();
}
