import { faRightLeft } from '@fortawesome/free-solid-svg-icons/faRightLeft';
import { faRobot } from '@fortawesome/free-solid-svg-icons/faRobot';
import { useState } from 'preact/hooks';
import type { Ally, Character } from '../../../../game/journey/character';
import { describeForm } from '../../../../game/journey/content/forms';
import { aro } from '../../../../game/journey/content/hero';
import type { Form } from '../../../../game/journey/effect';
import {
  alliesOf,
  field,
  formsOf,
  teamOf,
  toggleAuto,
} from '../../../../game/journey/progress/campaign';
import { memberOf } from '../../../../game/journey/progress/fight-setup';
import type { LandId } from '../../../../game/journey/stage';
import { Icon } from '../../../ui/icon';
import { useProgress } from '../parts/use-progress';
import { Sitting } from '../parts/viewfinder';
import { Choice } from './choice';
import { Crest } from './crest';

function Orders({ ally }: { ally: Ally }) {
  const { progress, store } = useProgress();
  const team = teamOf(progress);
  const isAuto = progress.auto.includes(ally.id);
  const sendIn = (place: number) => {
    const change = field(progress, ally, place);
    if ('progress' in change) store(change.progress);
  };
  return (
    <div class="j-actions">
      {team.length > 1 &&
        team.map((member, place) => (
          <button
            key={place}
            type="button"
            class="j-button small"
            aria-disabled={member === ally}
            onClick={() => sendIn(place)}
          >
            <Icon of={faRightLeft} />{' '}
            {member === ally
              ? 'Fighting'
              : `${team.includes(ally) ? 'Swap with' : 'Replace'} ${member.name}`}
          </button>
        ))}
      <button
        type="button"
        class="j-button small"
        role="switch"
        aria-checked={isAuto}
        onClick={() => store(toggleAuto(progress, ally.id))}
      >
        <Icon of={faRobot} /> Auto {isAuto ? 'on' : 'off'}
      </button>
    </div>
  );
}

function Profile({ character, ally }: { character: Character; ally?: Ally }) {
  const { stats, techniques } = memberOf(useProgress().progress, character);
  const figures = {
    Health: stats.hp,
    Ki: stats.ki,
    Power: stats.power,
    Defence: stats.defence,
    Speed: stats.speed,
  };
  const skills = techniques.filter(({ kind }) => kind === 'skill');
  return (
    <div class="j-facts" data-scrolls>
      <h2>{character.name}</h2>
      <p>{ally ? `Came with a wish: ${ally.wish}` : character.about}</p>
      <p class="j-figures">
        {Object.entries(figures).map(([name, value]) => (
          <span key={name}>
            {name} <b>{value}</b>
          </span>
        ))}
      </p>
      {ally ? (
        skills.map(({ id, name, text }) => (
          <p key={id} class="j-quiet">
            <b>{name}:</b> {text}
          </p>
        ))
      ) : (
        <p class="j-quiet">{skills.map(({ name }) => name).join(' · ')}</p>
      )}
    </div>
  );
}

export function TeamTab({ land }: { land: LandId }) {
  const { progress } = useProgress();
  const [chosenId, choose] = useState(aro.id);
  const [allies, forms, team] = [alliesOf(progress), formsOf(progress), teamOf(progress)];
  const ally = allies.find(({ id }) => id === chosenId);
  const form = forms.find(({ id }) => id === chosenId);
  const row = ({ id, name }: Character | Form, tag: string, text: string, mark?: string) => (
    <Choice
      key={id}
      class="j-row"
      isChosen={id === chosenId}
      isInitial={id === chosenId}
      onChoose={() => choose(id)}
    >
      <Crest costumeId={id} part={tag} />
      <span class="j-row-text">
        <span>
          <strong>{name}</strong> <small>{tag}</small>
        </span>
        <span>{text}</span>
      </span>
      {mark && <b class="j-badge">{mark}</b>}
    </Choice>
  );
  return (
    <>
      <div class="j-dial">
        <div class="j-list" role="listbox" aria-label="The party, and Aro’s forms" data-list>
          {row(aro, 'Hero', 'Always fights. Up to two allies join him.', 'Fights')}
          {allies.map((each) =>
            row(each, each.role, each.about, team.includes(each) ? 'Fights' : undefined),
          )}
          {forms.map((each) => row(each, 'Form', each.text))}
        </div>
      </div>
      <Sitting
        land={land}
        left={ally || form ? [chosenId] : [aro, ...team].map(({ id }) => id)}
        isHeroic={form !== undefined}
      />
      <section class="j-panel j-details">
        {form ? (
          <div class="j-facts" data-scrolls>
            <p class="eyebrow">Transformation · {form.entry} ki to enter</p>
            <h2>{form.name}</h2>
            <p>{describeForm(form)}</p>
          </div>
        ) : (
          <Profile character={ally ?? aro} ally={ally} />
        )}
        {ally && <Orders ally={ally} />}
      </section>
    </>
  );
}
