import { describeForm } from '../../../../game/journey/content/forms';
import { aro } from '../../../../game/journey/content/hero';
import { MASTERS } from '../../../../game/journey/content/masters';
import { maren } from '../../../../game/journey/content/story/people';
import { SAGAS, STAGES } from '../../../../game/journey/content/story/sagas';
import type { Stage } from '../../../../game/journey/stage';
import { landOf } from '../lands/backdrop';
import type { Grouping } from '../scene/diorama';

export interface News {
  readonly kind: string;
  readonly title: string;
  readonly text: string;
  readonly grouping: Grouping;
}

/** All that the first win of a stage brings, in the order that it is announced. */
export function newsOf(stage: Stage): News[] {
  const { form, ally, hasStone } = stage;
  const count = STAGES.indexOf(stage) + 1;
  const stones = STAGES.slice(0, count).filter((each) => each.hasStone).length;
  const land = landOf(stage);
  const master = MASTERS.find(({ opensAfter }) => opensAfter === count);
  const saga = SAGAS.find(({ stages }) => stages[0] === STAGES[count]);
  const news: (News | false | undefined)[] = [
    hasStone && {
      kind: 'Wish Stone',
      title: `${stones} of 7`,
      text:
        stones < 7 ? 'The tracker is already looking for the next.' : 'The tracker points home.',
      grouping: { land, left: [aro.id], stones },
    },
    form && {
      kind: 'New transformation',
      title: form.name,
      text: `${describeForm(form)} Choose Transform in battle: it costs ${form.entry} ki, and not your turn.`,
      grouping: { land, left: [form.id], isHeroic: true },
    },
    ally && {
      kind: `New ally · ${ally.role}`,
      title: ally.name,
      text: `${ally.about} Choose who fights in the Team tab.`,
      grouping: { land, left: [ally.id] },
    },
    master && {
      kind: 'New master',
      title: master.name,
      text: `${master.title}. Lessons are in the Training tab.`,
      grouping: { land, left: [master.id] },
    },
    saga && {
      kind: 'New saga',
      title: saga.name,
      text: `${saga.land} is on the map.`,
      grouping: { land: saga.id, left: [aro.id] },
    },
    count === STAGES.length && {
      kind: 'Journey',
      title: 'The End',
      text: 'Thank you for playing. Every stage stays open, to be fought again.',
      grouping: {
        land: 'home',
        left: [aro.id, maren.id, ...STAGES.flatMap((each) => each.ally?.id ?? [])],
      },
    },
  ];
  return news.flatMap((each) => each || []);
}
