import { expect, it } from 'vitest';
import { clientAddress } from '../../server/addresses';

const direct = (remoteAddress) => clientAddress({ headers: {}, socket: { remoteAddress } }, false);
const forwarded = (header) =>
  clientAddress({ headers: { 'x-forwarded-for': header }, socket: { remoteAddress: '::1' } }, true);

it.each([
  ['2001:db8:1:200::1', '2001:0DB8:0001:02ff:abcd:0:0:9'],
  ['2001:db8::', '2001:db8::1:2:3:4'],
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['fe80::1%eth0', 'fe80::2'],
])('%s and %s are one caller', (first, second) => {
  expect(direct(first)).toBe(direct(second));
});

it.each([
  ['2001:db8:1:200::1', '2001:db8:1:300::1'],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
])('%s and %s are two', (first, second) => {
  expect(direct(first)).not.toBe(direct(second));
});

it("behind a proxy, the caller is the proxy's own entry, or else the proxy", () => {
  expect(forwarded('203.0.113.9, 192.0.2.1')).toBe('192.0.2.1');
  expect(forwarded('2001:db8::7')).toBe(direct('2001:db8::8'));
  for (const header of [undefined, '', 'unknown']) expect(forwarded(header)).toBe(direct('::1'));
});
