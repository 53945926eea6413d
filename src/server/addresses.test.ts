import { expect, test } from 'vitest';
import { urlsOf } from './addresses.ts';

const card = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: 'aa:bb:cc:00:11:22', netmask: '255.255.255.0', ...more },
];
const invited = (interfaces) => urlsOf({ address: '0.0.0.0', port: 1 }, interfaces)[1];

test.each([
  { docker0: card('172.17.0.1'), 'br-1a2b': card('192.168.49.1'), wlan0: card('10.0.0.7') },
  { office: card('10.8.0.2', { mac: '00:00:00:00:00:00' }), tailscale0: card('100.64.0.1'), eth0: card('10.0.0.7') },
  {
    'vEthernet (WSL)': card('172.20.0.1'),
    'VirtualBox Host-Only Network': card('192.168.56.1'),
    'Wi-Fi': card('10.0.0.7'),
  },
  { en5: card('169.254.3.4'), utun3: card('192.168.9.2'), en0: card('10.0.0.7') },
  { en5: card('169.254.3.4'), wg0: card('10.0.0.7') },
])('invitations use the address that a friend is likeliest to reach (%#)', (interfaces) => {
  expect(invited(interfaces)).toBe('http://10.0.0.7:1/');
});
