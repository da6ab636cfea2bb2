import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';

/** A home is usually given a /56, and can use any address in it: 14 hexadecimal digits. */
const PREFIX_DIGITS = 14;
const IPV6_GROUPS = 8;
const IPV4_IN_IPV6 = /^0{20}ffff(.{8})$/;

/** All 32 of them, however the address is spelt. */
function digitsOf(ipv6: string): string {
  const [withoutZone] = ipv6.split('%');
  const [head, tail = []] = new URL(`http://[${withoutZone}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((part) => part.split(':'));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill('');
  return [...head, ...zeros, ...tail].map((group) => group.padStart(4, '0')).join('');
}

/** The same for all the addresses that one subscriber can choose from. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const digits = digitsOf(address);
  const ipv4 = IPV4_IN_IPV6.exec(digits)?.[1];
  return ipv4 ? Buffer.from(ipv4, 'hex').join('.') : digits.slice(0, PREFIX_DIGITS);
}

/** Of X-Forwarded-For, only the last entry is the proxy's own. A client can make up the rest. */
export function clientAddress(
  { headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>,
  trustsProxy: boolean,
): string {
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  return networkOf(trustsProxy && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
}
