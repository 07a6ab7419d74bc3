import { MODULE_OF_TAG } from '../generated/tag-modules.js';

/** Fetches the module of each tag that the page has, now or later, from beside `script`. */
export function loadTags(script: HTMLScriptElement | null): void {
  /** A module is not told of its script, and needs no address: its imports start from its own. */
  const addressOf = (file: string): string => (script?.src ? new URL(file, script.src).href : `./${file}`);

  const asked = new Set<string>();
  const awaited = new Set<string>();
  let whole: HTMLScriptElement | undefined;

  /** `pipworks.js` loads where no module can: from a file, or from another origin that sends no CORS headers. */
  function fetchWhole(): void {
    if (whole || !script?.src) return;
    whole = Object.assign(document.createElement('script'), {
      src: addressOf('pipworks.js'),
      nonce: script.nonce,
      onerror() {
        whole!.remove();
        whole = undefined;
      },
    });
    document.head.append(whole);
  }

  function fetchModule(file: string): void {
    if (asked.has(file) || whole) return;
    asked.add(file);
    const address = addressOf(file);
    if (address.startsWith('file:')) fetchWhole();
    else import(address).catch(fetchWhole);
  }

  function visit(element: Element): void {
    const { localName: name, shadowRoot } = element;
    const isWaiting = name.includes('-') && !customElements.get(name);
    if (Object.hasOwn(MODULE_OF_TAG, name)) {
      // What is inside a tag of ours comes with it.
      if (isWaiting) fetchModule(MODULE_OF_TAG[name]);
    } else if (shadowRoot) {
      watch(shadowRoot);
    } else if (isWaiting && !awaited.has(name)) {
      // It may get a shadow root when it is defined. Some names with a hyphen, as in SVG, never can be.
      awaited.add(name);
      customElements.whenDefined(name).then(watchPage, () => undefined);
    }
  }

  const observer = new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      visit(node as Element);
      (node as Element).querySelectorAll('*').forEach(visit);
    }
  });

  function watch(root: Document | ShadowRoot): void {
    observer.observe(root, { childList: true, subtree: true });
    root.querySelectorAll('*').forEach(visit);
  }

  function watchPage(): void {
    watch(document);
  }

  watchPage();
  // A shadow root that is written in HTML comes after its host.
  document.addEventListener('DOMContentLoaded', watchPage);
  addEventListener('online', () => {
    asked.clear();
    watchPage();
  });
}
