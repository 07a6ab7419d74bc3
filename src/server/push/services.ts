/** The push services of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN = [
  /^https:\/\/(fcm\.googleapis|jmt17\.google)\.com$/,
  /^https:\/\/updates\.push\.services\.mozilla\.com$/,
  /^https:\/\/[a-z\d-]+\.push\.apple\.com$/,
  /^https:\/\/[a-z\d-]+\.notify\.windows\.com$/,
];

/** Whether the server may send to this address. `others` are the origins that its operator has added. */
export function isPushService(endpoint: string, others: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, username, password } = new URL(endpoint);
  const isListed = others.includes(origin) || KNOWN.some((known) => known.test(origin));
  return isListed && /^https?:$/.test(protocol) && !username && !password;
}
