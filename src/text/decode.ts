import { analyse } from 'chardet';

const SURE = 50;

/** A file's text. Names are too short to tell one code page from another, so what is not Unicode is Excel's Western one. */
export function decodeText(bytes: Uint8Array): string {
  const found = analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > SURE);
  return new TextDecoder(found?.name ?? 'windows-1252').decode(bytes);
}
