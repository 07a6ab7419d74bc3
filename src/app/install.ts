import type { Words } from './words/en.js';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only Chromium lets a page ask. In other browsers the button says where their own command is. */
export function offerInstall(button: HTMLElement, explain: (key: keyof Words) => void): void {
  let offer: InstallPrompt | undefined;
  button.hidden = matchMedia('(display-mode: standalone)').matches || location.protocol === 'file:';
  addEventListener('beforeinstallprompt', (event) => {
    offer = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    button.hidden = true;
  });
  button.addEventListener('click', () => {
    if (offer) void offer.prompt();
    else explain(isSecureContext ? 'installByHand' : 'insecure');
    // An offer can be taken up once.
    offer = undefined;
  });
}
