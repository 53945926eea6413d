import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** The names that containers, virtual machines and VPNs give their interfaces, on Linux, macOS and Windows. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]br|cni|podman|flannel|bridge\d|vm(e?net)|vbox|u?tun|tap|ppp|wg|zt|feth|ham)|vpn|virtual|vmware|wsl|wireguard|tailscale|zerotier|hamachi|nordlynx/i;
/** Home networks, the commonest first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** The lower, the likelier it is that a friend in the same house can reach it. */
function rankOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isTunnel = mac === '00:00:00:00:00:00' || netmask === '255.255.255.255';
  const isUnassigned = address.startsWith('169.254.');
  const range = PRIVATE.findIndex((each) => each.test(address));
  return (isUnassigned ? 20 : VIRTUAL.test(name) || isTunnel ? 10 : 0) + (range < 0 ? PRIVATE.length : range);
}

/** Where a server can be reached: from this computer first, then from the network, with the address for invitations first. */
export function urlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(address, port)];
  const outward = Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, rank: rankOf(name, each) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.rank - b.rank);
  return ['127.0.0.1', ...outward.map((each) => each.address)].map((each) => urlOf(each, port));
}
