import { faPerson } from '@fortawesome/free-solid-svg-icons/faPerson';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../game/core/message-of';
import { HEROES } from '../../../../game/storm/content/roster';
import { disposeModel, loadModel } from '../../../engine/figures/imported/model';
import { RemoveRow } from '../../../shell/workshop/remove-row';
import { ShelfScreen } from '../../../shell/workshop/shelf-screen';
import { useImport } from '../../../shell/workshop/use-imports';
import { useApp } from '../../../ui/app';
import { Screen } from '../../../ui/screen';
import { castOf, withCharacter } from './casting';
import { CharacterScreen } from './character-screen';

export function objectionTo(name: string, bytes: Uint8Array): Promise<string | null> {
  return loadModel(bytes).then(
    (model) => {
      disposeModel(model);
      return null;
    },
    (error) => `${name}: ${messageOf(error)}.`,
  );
}

function OpenCharacter({ name, onBack }: { name: string; onBack(): void }) {
  const { settings } = useApp();
  const opened = useImport('character', name, loadModel);
  const model = opened.kind === 'ready' ? opened.content : null;
  useLayoutEffect(() => (model ? () => disposeModel(model) : undefined), [model]);
  const forget = () => {
    settings.change(withCharacter(settings.value, name));
    onBack();
  };
  const remove = <RemoveRow kind="character" name={name} onRemoved={forget} />;
  if (model) {
    return (
      <CharacterScreen name={name} model={model} onBack={onBack}>
        {remove}
      </CharacterScreen>
    );
  }
  return (
    <Screen key={opened.kind} name="workshop/opening" class="bench" onBack={onBack}>
      <h2 class="heading">{name}</h2>
      <div class="page panel" data-list>
        <p class={opened.kind === 'failed' ? 'setting-note fault' : 'setting-note'} role="status">
          {opened.kind === 'failed' ? opened.message : 'Opening…'}
        </p>
        {opened.kind === 'failed' && remove}
      </div>
    </Screen>
  );
}

export function Root({ onExit }: { onExit(): void }) {
  const { settings } = useApp();
  const [last, setLast] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const roleOf = (name: string) => {
    const kit = HEROES.find(({ id }) => castOf(settings.value).get(id) === name);
    return kit ? `Fights as ${kit.name}` : 'Open it to choose whose moves it uses';
  };
  const open = (name: string) => {
    setLast(name);
    setOpen(true);
  };
  if (isOpen && last) return <OpenCharacter name={last} onBack={() => setOpen(false)} />;
  return (
    <ShelfScreen
      kind="character"
      heading="Characters"
      formats="One GLB or FBX file, with mesh, skeleton and clips"
      icon={faPerson}
      last={last}
      hintFor={roleOf}
      onOpen={open}
      onBack={onExit}
    />
  );
}
