import type { MessageKey, Messages } from './messages.js';

export type Params = Readonly<Record<string, string | number | boolean | undefined>>;

/** Puts messages, lists and figures into one language. Whatever is filled in stays plain text. */
export interface Say {
  (key: MessageKey, params?: Params): string;
  /** The language that is really spoken: English where the one asked for is unknown. */
  lang: string;
  list(items: readonly (string | number)[]): string;
  /** `+0.25`, with a true minus sign. */
  signed(value: number, digits?: number): string;
  decimal(value: number, digits?: number): string;
  percent(fraction: number): string;
}

function usable(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** `catalogues` are tried in order. */
export function speaker(language: string, catalogues: readonly Messages[]): Say {
  const lang = usable(language);
  const plurals = new Intl.PluralRules(lang);
  const lists = new Intl.ListFormat(lang === 'en' ? 'en-GB' : lang);
  const figure = (value: number, digits: number, options?: Intl.NumberFormatOptions): string =>
    value.toLocaleString(lang, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options });

  const say = (key: MessageKey, params: Params = {}): string => {
    const message = catalogues.find((catalogue) => catalogue[key] !== undefined)?.[key] ?? key;
    const text =
      typeof message === 'string'
        ? message
        : ((params.you ? message.you : undefined) ??
          message[plurals.select(Number(params.n))] ??
          message.other);
    return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(params[name] ?? whole));
  };

  return Object.assign(say, {
    lang,
    list: (items: readonly (string | number)[]) => lists.format(items.map(String)),
    signed: (value: number, digits = 2) =>
      figure(value, digits, { signDisplay: 'exceptZero' }).replace('-', '−'),
    decimal: (value: number, digits = 1) => figure(value, digits),
    percent: (fraction: number) =>
      figure(fraction, fraction > 0 && fraction < 0.095 ? 1 : 0, { style: 'percent' }),
  });
}
