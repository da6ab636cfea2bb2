import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HEROES } from '../../../../game/storm/content/roster';
import type { Kit } from '../../../../game/storm/kit';
import { isUnlocked } from '../../../../game/storm/progress/progress';
import {
  ANIMATION_NAMES,
  ANIMATIONS,
  type AnimationName,
} from '../../../engine/figures/animation-state';
import { propsOf } from '../../../engine/figures/imported/anatomy';
import { clipLabel, matchClip } from '../../../engine/figures/imported/clip-match';
import type { Model } from '../../../engine/figures/imported/model';
import type { Character } from '../../../platform/settings';
import { useRealmView } from '../../../shell/realm-view';
import { useApp } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { SliderRow, SwitchRow } from '../../../ui/rows';
import { Screen } from '../../../ui/screen';
import { useOpening } from '../../../ui/use-opening';
import { LIGHTS } from '../places/lights';
import { World } from '../scene/world';
import { castOf, UNCAST, withCharacter } from './casting';
import { Rehearsal } from './rehearsal';
import { canCarry, carriesWeapon, standInFor } from './stand-in';

interface Subject {
  model: Model;
  character: Character;
}

function Preview({
  model,
  character,
  kit,
  animation,
}: Subject & { kit: Kit; animation: AnimationName }) {
  const { settings } = useApp();
  const world = useRealmView(() => new World());
  const { element, opening } = useOpening();
  const rehearsal = useRef<Rehearsal | null>(null);
  useLayoutEffect(() => {
    world.goTo('castle', LIGHTS.castle[0]);
    world.setStandIn(kit.id, standInFor(model, kit.id, character));
    rehearsal.current = new Rehearsal(world, kit, settings);
    return () => world.setStandIn(kit.id, null);
  }, [world, model, character, kit]);
  useFrame('animate', ({ seconds }) => {
    if (opening.current?.height) rehearsal.current?.draw(animation, opening.current, seconds);
  });
  return <div ref={element} class="bench-view" />;
}

type RowsProps = Subject & { onChange(changes: Partial<Character>): void };

function HandRows({ model, character, onChange }: RowsProps) {
  const props = propsOf(model.root);
  if (!canCarry(model) && props.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">In its hands</h3>
      {canCarry(model) && (
        <SwitchRow
          label="The fighter’s weapon"
          isOn={carriesWeapon(model, character)}
          onChange={(carries) => onChange({ carries })}
        />
      )}
      {props.map(({ object: { name }, isShown }) => (
        <SwitchRow
          key={name}
          label={name}
          isOn={character.props[name] ?? isShown}
          onChange={(isOn) => onChange({ props: { ...character.props, [name]: isOn } })}
        />
      ))}
    </>
  );
}

function ClipRow({
  model,
  character,
  animation,
  onChange,
  onFocus,
}: RowsProps & { animation: AnimationName; onFocus(): void }) {
  const clips = [...model.clips.keys()];
  const { [animation]: chosen = '', ...others } = character.clips;
  const fight = matchClip(animation, clips, character.clips);
  const index = clips.indexOf(chosen);
  if (!fight) return null;
  const borrowed = fight.of === animation ? '' : ' (borrowed)';
  return (
    <SliderRow
      label={ANIMATIONS[animation]}
      hint={clipLabel(fight.clip) + borrowed}
      range={{ min: -1, max: clips.length - 1, step: 1 }}
      value={index}
      text={index < 0 ? 'Auto' : `${index + 1} of ${clips.length}`}
      onFocus={onFocus}
      onChange={(next) =>
        onChange({ clips: next < 0 ? others : { ...others, [animation]: clips[next] } })
      }
    />
  );
}

interface CharacterScreenProps {
  name: string;
  model: Model;
  onBack(): void;
  children: ComponentChildren;
}

export function CharacterScreen({ name, model, onBack, children }: CharacterScreenProps) {
  const { saves, settings } = useApp();
  const [animation, setAnimation] = useState<AnimationName>('idle');
  const character = settings.value.characters[name] ?? UNCAST;
  const kits = HEROES.filter((kit) => isUnlocked(saves.save, kit));
  const index = kits.findIndex(({ id }) => castOf(settings.value).get(id) === name);
  const onChange = (changes: Partial<Character>) =>
    settings.change(
      withCharacter(settings.value, name, {
        ...character,
        fighterId: kits[index]?.id ?? null,
        ...changes,
      }),
    );
  const subject = { model, character, onChange };
  const facts = `${model.triangles.toLocaleString('en')} triangles, ${model.clips.size} ${model.clips.size === 1 ? 'clip' : 'clips'}.`;
  return (
    <Screen name="workshop/character" class="bench" onBack={onBack}>
      <h2 class="heading">{name}</h2>
      <div class="page panel" data-list>
        <SliderRow
          label="Fights as"
          hint="In Storm, with that fighter’s moves"
          range={{ min: -1, max: kits.length - 1, step: 1 }}
          value={index}
          text={kits[index]?.name ?? 'Nobody'}
          onFocus={() => setAnimation('idle')}
          onChange={(next) => onChange({ fighterId: kits[next]?.id ?? null })}
        />
        {children}
        <p class="setting-note">{[facts, ...model.notes].join(' ')}</p>
        {model.clips.size > 0 && <h3 class="eyebrow">Clips</h3>}
        {ANIMATION_NAMES.map((each) => (
          <ClipRow key={each} {...subject} animation={each} onFocus={() => setAnimation(each)} />
        ))}
        <HandRows {...subject} />
      </div>
      <Preview {...subject} kit={kits[index] ?? kits[0]} animation={animation} />
    </Screen>
  );
}
