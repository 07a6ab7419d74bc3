/** `app.js`: the app's one page. Its query says which tag it shows. It is a classic script, so it runs in a file too. */
import { loadTags } from '../features/load-tags.js';
import type { SiteData } from '../host/protocol/site.js';
import { showPage } from './frame.js';
import { pageAt } from './pages.js';
import { keepOffline, takeNewVersion } from './versions.js';

const script = document.currentScript as HTMLScriptElement;
const site: SiteData = JSON.parse(document.getElementById('site')!.textContent);

// A server's tags know its page by this address, and a browser files what they store under it.
if (site.hasRooms)
  history.replaceState(history.state, '', location.href.replace(/\/index\.html(?=[?#]|$)/, '/'));

const page = pageAt(new URLSearchParams(location.search), site);
const frame = showPage(page);

async function start(): Promise<void> {
  if (await takeNewVersion()) return location.reload();
  loadTags(script);
  const { script: own, element } = page;
  if (own) await import(new URL(own, script.src).href).catch(frame.showFailure);
  // What is wanted now comes before what is wanted later.
  await customElements.whenDefined(element.localName);
  await keepOffline(frame.showOffline);
}

void start();
