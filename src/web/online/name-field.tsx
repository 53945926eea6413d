import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../protocol/limits.ts';
import { useKept } from '../storage/index.ts';
import { TextField, t } from '../ui/index.ts';
import { ONLINE } from './texts.ts';
import { lastName } from './tickets.ts';

interface NameField {
  readonly field: JSX.Element;
  /** The name, or undefined after pointing out that there is none. */
  take(): string | undefined;
}

const NAME = { safeParse: (value: unknown) => ({ data: typeof value === 'string' ? value : undefined }) };

/** Asks for the player's name, offering the one that they used last. */
export function useNameField({ compact = false, known = '' } = {}): NameField {
  const [typed, setName] = useKept<string | false>('online.name', false, NAME);
  const [last, setLast] = useState('');
  const name = typed === false ? known || last : typed;
  const [missed, setMissed] = useState(false);
  useEffect(() => void lastName().then(setLast), []);
  return {
    field: (
      <TextField
        class="online-name"
        label={t(ONLINE.name)}
        hideLabel={compact}
        placeholder={compact ? t(ONLINE.name) : undefined}
        hint={compact ? undefined : t(ONLINE.nameHint)}
        error={missed && !name.trim() ? t(ONLINE.needName) : undefined}
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={setName}
      />
    ),
    take(): string | undefined {
      setMissed(true);
      if (!name.trim()) document.querySelector<HTMLElement>('.online-name input')?.focus();
      return name.trim() || undefined;
    },
  };
}
