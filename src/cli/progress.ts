export interface Progress {
  show(done: number): void;
  end(): void;
}

/** A bar on standard error, if that is a terminal. */
export async function progressBar(total: number, label: string): Promise<Progress> {
  if (!process.stderr.isTTY) return { show: () => {}, end: () => {} };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${label}`,
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '·',
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  bar.start(total, 0);
  return { show: (done) => bar.update(done), end: () => bar.stop() };
}
