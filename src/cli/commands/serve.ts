import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { SERVER } from '../../server/texts.ts';
import type { Cli } from '../cli.ts';
import type { ServeOptions } from '../serve.ts';

/** Fixed, since the battles that a browser saves belong to the port. */
const DEFAULT_PORT = 7420;

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = text.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

export default function addServe(cli: Cli): void {
  const address = (text: string): string => {
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) throw new InvalidArgumentError(cli.say(SERVER.notUrl));
    const { origin, pathname } = new URL(text);
    return origin + pathname.replace(/\/?$/, '/');
  };
  const proxies = (text: string): string[] => {
    const ranges = text.split(',').map((range) => range.trim());
    if (!ranges.every(isRange)) throw new InvalidArgumentError(cli.say(SERVER.notProxies));
    return ranges;
  };
  const examples = ['serve', 'serve --host 0.0.0.0', 'serve --database postgres://localhost/hueste --trust-proxy ::1'];
  cli
    .command('serve', SERVER.command, examples)
    .option('--port <number>', cli.say(SERVER.port), cli.wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <address>', cli.say(SERVER.host), '127.0.0.1')
    .addOption(new Option('--database <url>', cli.say(SERVER.database)).env('HUESTE_DATABASE'))
    .option('--url <url>', cli.say(SERVER.url), address)
    .option('--trust-proxy <list>', cli.say(SERVER.trustProxy), proxies)
    .addOption(
      new Option('--log-level <level>', cli.say(SERVER.logLevel)).choices(['silent', 'error', 'warn', 'info', 'debug']),
    )
    .action(async (options: ServeOptions) => (await import('../serve.ts')).serve(cli, options));
}
