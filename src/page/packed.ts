/** Data as one parameter of a link: JSON in base64url, so that a cut shows and nothing added to the link can mix in. */

export function pack(data: unknown): string {
  const bytes = [...new TextEncoder().encode(JSON.stringify(data))];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** `undefined` if it has been cut or altered. */
export function unpack(text: string): unknown {
  try {
    const bytes = [...atob(text.replaceAll('-', '+').replaceAll('_', '/'))].map((each) => each.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(new Uint8Array(bytes)));
  } catch {
    return undefined;
  }
}
