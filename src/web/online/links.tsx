import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { playerName } from '../../language/names.ts';
import { isLoopback } from '../../protocol/loopback.ts';
import { Button, Field, language, Notice, t, toast } from '../ui/index.ts';
import { gameAddress, joinAddress, linkTo, seatAddress } from './addresses.ts';
import { SITTING } from './texts.ts';
import type { Here } from './visit.tsx';

function LinkField(props: { label: string; hint: string; address: string; primary?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const link = linkTo(props.address);
  const copy = async (): Promise<void> => {
    input.current?.select();
    // A page served over plain HTTP has no clipboard, only the old command.
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const copied = written || document.execCommand('copy');
    toast(t(copied ? SITTING.copied : SITTING.copyByHand), { tone: copied ? 'good' : 'info' });
  };
  return (
    <Field label={props.label} hint={props.hint}>
      {(wiring) => (
        <div class="online-line">
          <input {...wiring} ref={input} readOnly value={link} onFocus={() => input.current?.select()} />
          <Button variant={props.primary ? 'primary' : undefined} icon="copy" onClick={copy}>
            {t(SITTING.copy)}
          </Button>
        </div>
      )}
    </Field>
  );
}

/** The invitations that are still unused, the link to watch, and the way to another device. */
export function Links({ sitting, match, ticket, invitations }: Here): JSX.Element {
  const [carrying, setCarrying] = useState(false);
  const unused = match.seats.filter(({ player, name }) => name === null && Object.hasOwn(invitations, player));
  return (
    <div class="stack">
      {!match.secret &&
        unused.map(({ player }) => (
          <LinkField
            key={player}
            primary
            label={t(SITTING.invitation, { name: playerName(language.value, match, player) })}
            hint={t(SITTING.invitationHint)}
            address={joinAddress(sitting.id, invitations[player] ?? '')}
          />
        ))}
      <LinkField label={t(SITTING.watchLink)} hint={t(SITTING.watchHint)} address={gameAddress(sitting.id, null)} />
      {ticket &&
        (carrying ? (
          <LinkField label={t(SITTING.seatLink)} hint={t(SITTING.seatHint)} address={seatAddress(ticket)} />
        ) : (
          <p>
            <Button size="small" onClick={() => setCarrying(true)}>
              {t(SITTING.showSeatLink)}
            </Button>
          </p>
        ))}
      {isLoopback(new URL(linkTo('')).hostname) && (
        <Notice>
          {t(SITTING.onlyHere)} <code class="online-command">hueste serve --host 0.0.0.0</code>
        </Notice>
      )}
    </div>
  );
}
