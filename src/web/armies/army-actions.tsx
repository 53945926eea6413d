import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BESTIARY } from '../../armies/bestiary.ts';
import { type Army, armyText, writeArmy } from '../../formats/army.ts';
import { nameOf } from '../../language/language.ts';
import { Button, Dialog, download, fileName, href, language, navigate, t, toast } from '../ui/index.ts';
import { linkCode } from './link.ts';
import { BUILDER, EDITING } from './texts.ts';
import type { EditedDocument } from './use-edited-document.ts';

/** Everything that takes an army out of the builder. */
export function ArmyActions({ edited, legal }: { edited: EditedDocument<Army>; legal: boolean }): JSX.Element {
  const army = edited.value;
  const name = nameOf(language.value, army) ?? army.name;
  const [byHand, setByHand] = useState<string>();
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      toast(t(BUILDER.copied), { tone: 'good' });
    } catch {
      // A page served over plain HTTP has no clipboard.
      setByHand(text);
    }
  };
  const share = (): unknown => {
    const code = linkCode(army);
    if (code === undefined) return toast(t(BUILDER.linkTooLong), { tone: 'danger' });
    return copy(new URL(href('armies', 'shared', code), location.href).href);
  };
  const saveSheet = async (): Promise<void> => {
    const [{ armyRows }, { csvOf }] = await Promise.all([
      import('../../import/sheet/write.ts'),
      import('../../formats/csv.ts'),
    ]);
    download(fileName(name, 'csv'), csvOf(language.value, armyRows(language.value, army, BESTIARY)), 'text/csv');
  };
  const takeTo = async (page: string): Promise<void> =>
    navigate(`${href(page)}?${new URLSearchParams({ army: await edited.keep() })}`);
  return (
    <div class="row">
      <Button variant="primary" icon="play" disabled={!legal} onClick={() => takeTo('new')}>
        {t(EDITING.play)}
      </Button>
      {edited.state === 'unsaved' && army.units.length > 0 && (
        <Button icon="check" onClick={() => edited.change(army)}>
          {t(BUILDER.keep)}
        </Button>
      )}
      <Button onClick={share}>{t(BUILDER.share)}</Button>
      <Button onClick={() => copy(armyText(language.value, army, BESTIARY))}>{t(BUILDER.copyText)}</Button>
      <Button icon="download" onClick={() => download(fileName(name, 'json'), writeArmy(army, BESTIARY))}>
        {t(EDITING.export)}
      </Button>
      <Button icon="download" onClick={saveSheet}>
        {t(BUILDER.csv)}
      </Button>
      <Button disabled={!legal} onClick={() => takeTo('print')}>
        {t(EDITING.print)}
      </Button>
      {byHand !== undefined && (
        <Dialog title={t(BUILDER.copyByHand)} onClose={() => setByHand(undefined)}>
          <textarea
            aria-label={t(BUILDER.copyByHand)}
            readOnly
            autofocus
            rows={10}
            value={byHand}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  );
}
