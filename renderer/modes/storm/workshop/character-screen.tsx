import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HEROES } from '../../../../game/storm/content/roster';
import type { Kit } from '../../../../game/storm/kit';
import { isUnlocked } from '../../../../game/storm/progress/progress';
import { DEED_NAMES, DEEDS, type DeedName } from '../../../engine/figures/deed';
import { propsOf } from '../../../engine/figures/imported/anatomy';
import { clipLabel, matchClip } from '../../../engine/figures/imported/clip-match';
import type { Model } from '../../../engine/figures/imported/model';
import type { Character } from '../../../platform/settings';
import { useGuest } from '../../../shell/use-guest';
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

function Preview({ model, character, kit, deed }: Subject & { kit: Kit; deed: DeedName }) {
  const { settings } = useApp();
  const world = useGuest(() => new World());
  const { element, opening } = useOpening();
  const rehearsal = useRef<Rehearsal | null>(null);
  useLayoutEffect(() => {
    world.goTo('castle', LIGHTS.castle[0]);
    world.setStandIn(kit.id, standInFor(model, kit.id, character));
    rehearsal.current = new Rehearsal(world, kit, settings);
    return () => world.setStandIn(kit.id, null);
  }, [world, model, character, kit]);
  useFrame('animate', ({ seconds }) => {
    if (opening.current?.height) rehearsal.current?.draw(deed, opening.current, seconds);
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
  deed,
  onChange,
  onFocus,
}: RowsProps & { deed: DeedName; onFocus(): void }) {
  const clips = [...model.clips.keys()];
  const { [deed]: chosen = '', ...others } = character.clips;
  const match = matchClip(deed, clips, character.clips);
  const index = clips.indexOf(chosen);
  if (!match) return null;
  const borrowed = match.of === deed ? '' : ' (borrowed)';
  return (
    <SliderRow
      label={DEEDS[deed]}
      hint={clipLabel(match.clip) + borrowed}
      range={{ min: -1, max: clips.length - 1, step: 1 }}
      value={index}
      text={index < 0 ? 'Auto' : `${index + 1} of ${clips.length}`}
      onFocus={onFocus}
      onChange={(next) =>
        onChange({ clips: next < 0 ? others : { ...others, [deed]: clips[next] } })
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
  const [deed, setDeed] = useState<DeedName>('idle');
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
          onFocus={() => setDeed('idle')}
          onChange={(next) => onChange({ fighterId: kits[next]?.id ?? null })}
        />
        {children}
        <p class="setting-note">{[facts, ...model.notes].join(' ')}</p>
        {model.clips.size > 0 && <h3 class="eyebrow">Clips</h3>}
        {DEED_NAMES.map((each) => (
          <ClipRow key={each} {...subject} deed={each} onFocus={() => setDeed(each)} />
        ))}
        <HandRows {...subject} />
      </div>
      <Preview {...subject} kit={kits[index] ?? kits[0]} deed={deed} />
    </Screen>
  );
}
