import type { JSX } from 'preact';
import { LIMITS } from '../../formats/schemas.ts';
import { useField } from '../storage/index.ts';
import { Button, Dialog, TextField, t } from '../ui/index.ts';
import { WAR_PAGE } from './war-texts.ts';

interface NameProps {
  readonly title: string;
  readonly name: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, name: before, onName, onClose }: NameProps): JSX.Element {
  const [name, setName] = useField('name', before);
  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    void onName(name.trim());
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="campaign-ruling" onSubmit={submit}>
        <TextField label={t(WAR_PAGE.name)} maxLength={LIMITS.name} value={name} onChange={setName} />
        <Button type="submit" variant="primary" disabled={name.trim() === ''}>
          {t(WAR_PAGE.save)}
        </Button>
      </form>
    </Dialog>
  );
}
