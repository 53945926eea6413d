import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** Where a server can be reached: from this computer first, then from the network. */
export function urlsOf({ address, port }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(address, port)];
  const outward = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...outward.map((each) => each.address)].map((each) => urlOf(each, port));
}
