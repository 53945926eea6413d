import type { BattleEvent, EventOf } from '../../rules/events.ts';
import { type Position, unitOf } from '../../rules/position.ts';
import { asTroops } from '../../rules/siege/blows.ts';
import { workNamed } from '../../rules/siege/ground.ts';
import { type Language, say, type Text } from '../language.ts';
import type { LogLine } from '../log.ts';
import { strikesDetails, strikesResult } from '../log-rolls.ts';
import { unitName } from '../names.ts';
import { workName } from './names.ts';

const SIEGE_LOG = {
  battered: {
    en: '{unit}: {ranged, select, true {shot at} other {blows against}} {work}. {result}',
    es: '{unit}: {ranged, select, true {disparo contra} other {golpes contra}} {work}. {result}',
  },
  hurt: {
    en: '{work}: {left} of {hp} hit points left.',
    es: '{work}: le quedan {left} de sus {hp} pg.',
  },
  fallen: {
    en: '{work}: {kind, select, gate {broken in} tower {brought down} ditch {filled in} bridge {broken} other {breached}}!',
    es: '{work}: ¡{kind, select, gate {salta en pedazos} tower {se viene abajo} ditch {queda cegado} bridge {se hunde} other {se abre brecha}}!',
  },
  gate: {
    en: '{work}: {open, select, true {thrown open} other {shut}}{unit, select, none {} other { by {unit}}}.',
    es: '{work}: {open, select, true {abierta de par en par} other {cerrada}}{unit, select, none {} other { por {unit}}}.',
  },
  climbed: {
    en: '{unit}: {manner, select, ladders {up the ladders and onto} tower {through the siege tower and onto} other {took post at}} {work}.',
    es: '{unit}: {manner, select, ladders {sube por las escalas a} tower {pasa por la torre de asedio a} other {toma posición en}} {work}.',
  },
  unloaded: {
    en: '{unit}: loading until round {until}.',
    es: '{unit}: recarga hasta el asalto {until}.',
  },
} satisfies Record<string, Text>;

export type SiegeEvent =
  EventOf<'battered'> | EventOf<'workHurt'> | EventOf<'gate'> | EventOf<'climbed'> | EventOf<'unloaded'>;

export function isSiegeEvent(event: BattleEvent): event is SiegeEvent {
  return 'work' in event || event.type === 'unloaded';
}

export function siegeWords(language: Language, before: Position, event: SiegeEvent): Omit<LogLine, 'event'> {
  const by = 'unit' in event ? event.unit : event.by;
  const unit = by === null ? 'none' : unitName(language, before, by);
  if (event.type === 'unloaded')
    return { rule: 'war-machines', text: say(language, SIEGE_LOG.unloaded, { unit, until: event.until }), details: [] };
  const work = workNamed(before, event.work);
  const values = { unit, work: workName(language, before, work.id), kind: work.kind, hp: work.hp };
  switch (event.type) {
    case 'battered': {
      const { ranged, groups } = event;
      const text = say(language, SIEGE_LOG.battered, { ...values, ranged, result: strikesResult(language, groups) });
      const details = strikesDetails(language, unitOf(before, event.unit), asTroops(work, before.rules), groups);
      return { rule: 'batter', text, details };
    }
    case 'workHurt': {
      const text = say(language, event.fallen ? SIEGE_LOG.fallen : SIEGE_LOG.hurt, {
        ...values,
        left: work.hp - event.total,
      });
      return { rule: 'batter', text, details: [] };
    }
    case 'gate':
      return {
        rule: 'fortifications',
        text: say(language, SIEGE_LOG.gate, { ...values, open: event.open }),
        details: [],
      };
    case 'climbed': {
      const text = say(language, SIEGE_LOG.climbed, { ...values, manner: event.manner });
      return { rule: event.manner === 'stairs' ? 'battlements' : 'ladders', text, details: [] };
    }
  }
}
