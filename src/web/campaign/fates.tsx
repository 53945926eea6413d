import type { JSX } from 'preact';
import { type Campaign, FATES } from '../../campaign/campaign.ts';
import { FATE_ROLLS, fallOf, settleFate } from '../../campaign/fate.ts';
import { historyOf } from '../../campaign/history.ts';
import { nameIn } from '../../campaign/names.ts';
import { isDown, rosterOf } from '../../campaign/roster.ts';
import { Button, Card, language, t, toast } from '../ui/index.ts';
import { tryChange } from './store.ts';
import { FATE } from './war-texts.ts';

/** The heroes who went down, until the game master says what became of each. */
export function Fates({ campaign }: { readonly campaign: Campaign }): JSX.Element | null {
  const down = rosterOf(campaign).filter(isDown);
  const settle = async (hero: string, choice: Parameters<typeof settleFate>[2]): Promise<void> => {
    let outcome = '';
    const done = await tryChange(campaign, (now) => {
      const settled = settleFate(now, hero, choice);
      outcome = historyOf(language.value, settled).at(-1)?.title ?? '';
      return settled;
    });
    if (done) toast(outcome);
  };
  return down.length === 0 ? null : (
    <Card title={t(FATE.title)} class="campaign-fates">
      {down.map(({ id, side }) => {
        const { how } = fallOf(campaign, id);
        const { lives, captive } = FATE_ROLLS[how];
        const name = nameIn(language.value, campaign, id);
        return (
          <fieldset key={id} class="row spread" aria-label={name}>
            <div>
              <strong>{name}</strong> <span class="muted">({nameIn(language.value, campaign, side)})</span>
              <small class="muted">{t(FATE[how], { lives, captive, taken: lives - 1 })}</small>
            </div>
            <div class="row">
              <Button size="small" variant="primary" onClick={() => settle(id, 'roll')}>
                {t(FATE.roll)}
              </Button>
              {FATES.map((fate) => (
                <Button key={fate} size="small" onClick={() => settle(id, fate)}>
                  {t(FATE[fate])}
                </Button>
              ))}
            </div>
          </fieldset>
        );
      })}
    </Card>
  );
}
