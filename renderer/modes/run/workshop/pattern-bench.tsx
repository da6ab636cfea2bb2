import '../screens/widgets.css';
import { faBurst } from '@fortawesome/free-solid-svg-icons/faBurst';
import { faCopy } from '@fortawesome/free-solid-svg-icons/faCopy';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../game/core/message-of';
import { decodePattern } from '../../../../game/run/bulletml/elements';
import { orPatternError, PatternError } from '../../../../game/run/bulletml/pattern-error';
import { tryOut } from '../../../../game/run/bulletml/try-out';
import { keepCopy } from '../../../shell/workshop/bring-in';
import { RemoveRow } from '../../../shell/workshop/remove-row';
import { ShelfScreen } from '../../../shell/workshop/shelf-screen';
import { useImport } from '../../../shell/workshop/use-imports';
import { useApp } from '../../../ui/app';
import { Icon } from '../../../ui/icon';
import { ActionRow } from '../../../ui/rows';
import { EXAMPLES, type Example } from './examples';
import { FIRST_RANK_PERCENT, PatternScreen } from './pattern-screen';

export async function objectionTo(name: string, bytes: Uint8Array): Promise<string | null> {
  const trial = orPatternError(() => tryOut(name, decodePattern(bytes), FIRST_RANK_PERCENT / 100));
  return trial instanceof PatternError ? trial.in(name) : null;
}

function OwnPattern({ name, onBack }: { name: string; onBack(): void }) {
  const source = useImport('pattern', name, decodePattern);
  if (source.kind === 'loading') return null;
  return (
    <PatternScreen name={name} source={source} onBack={onBack}>
      <RemoveRow kind="pattern" name={name} onRemoved={onBack} />
    </PatternScreen>
  );
}

function ExamplePattern({ example, onLeave }: { example: Example; onLeave(copy?: string): void }) {
  const { host } = useApp();
  const [hint, setHint] = useState('To change in any text editor');
  const { name, source } = example;
  const copy = () =>
    keepCopy(host, 'pattern', name, new TextEncoder().encode(source)).then(onLeave, (error) =>
      setHint(`It could not be copied: ${messageOf(error)}.`),
    );
  return (
    <PatternScreen name={name} source={{ kind: 'ready', content: source }} onBack={() => onLeave()}>
      {host.kind === 'desktop' && (
        <ActionRow label="Copy to your patterns" hint={hint} onClick={copy}>
          <Icon of={faCopy} />
        </ActionRow>
      )}
    </PatternScreen>
  );
}

export function Root({ onExit }: { onExit(): void }) {
  const [chosen, setChosen] = useState<string | Example | null>(null);
  const [isOpen, setOpen] = useState(false);
  const open = (pattern: string | Example) => {
    setChosen(pattern);
    setOpen(true);
  };
  const close = (copy?: string) => {
    if (copy) setChosen(copy);
    setOpen(false);
  };
  if (isOpen && typeof chosen === 'string')
    return <OwnPattern name={chosen} onBack={() => close()} />;
  if (isOpen && chosen && typeof chosen === 'object')
    return <ExamplePattern example={chosen} onLeave={close} />;
  return (
    <ShelfScreen
      kind="pattern"
      heading="Bullet patterns"
      formats="A BulletML file, to dodge in Practice"
      icon={faBurst}
      last={typeof chosen === 'string' ? chosen : null}
      onOpen={open}
      onBack={onExit}
    >
      <h3 class="eyebrow">Examples</h3>
      {EXAMPLES.map((example) => (
        <ActionRow
          key={example.name}
          label={example.name}
          hint={example.hint}
          isInitial={example === chosen}
          onClick={() => open(example)}
        >
          <Icon of={faBurst} />
        </ActionRow>
      ))}
    </ShelfScreen>
  );
}
