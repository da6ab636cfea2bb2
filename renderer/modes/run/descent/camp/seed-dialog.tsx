import { useState } from 'preact/hooks';
import type { Seeded } from '../../../../../game/run/descent/descent';
import type { PastRun } from '../../../../../game/run/descent/past-run';
import {
  codeOf,
  dailyRecipe,
  readSeed,
  SEED_TEXT_LIMIT,
  type SeedFault,
} from '../../../../../game/run/descent/progress/seed-code';
import { Dialog } from '../../../../ui/dialog';
import { TextField } from '../../../../ui/text-field';
import { useToday } from '../../training/today';

const FAULTS: Record<SeedFault, string> = {
  empty: 'Type a code, or any words.',
  tooLong: `A seed has ${SEED_TEXT_LIMIT} characters at most.`,
  mistyped: 'That looks like a code, but a letter of it is wrong.',
};

interface SeedDialogProps {
  depth: number;
  history: readonly PastRun[];
  onBegin(seeded: Seeded): void;
  onClose(): void;
}

export function SeedDialog({ depth, history, onBegin, onClose }: SeedDialogProps) {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<SeedFault | null>(null);
  const daily = dailyRecipe(useToday());
  const tries = history.filter(({ code }) => code === codeOf(daily)).length;
  const read = readSeed(text, depth);
  const beginTyped = () =>
    typeof read === 'string' ? setFault(read) : onBegin({ recipe: read, origin: 'typed' });
  return (
    <Dialog
      title="Descend on a seed"
      choices={[
        { label: 'Cancel', run: onClose },
        { label: 'Daily seed', run: () => onBegin({ recipe: daily, origin: 'daily' }) },
        { label: 'This seed', run: beginTyped },
      ]}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          beginTyped();
        }}
      >
        <TextField
          name="seed"
          label="Seed"
          placeholder="A friend’s code, or any words"
          hint={
            typeof read === 'string'
              ? 'One seed gives everyone the same maps, foes and offers.'
              : `This is ${codeOf(read)}, at Depth ${read.depth}.`
          }
          error={fault ? FAULTS[fault] : undefined}
          value={text}
          isInitial
          onInput={(value) => {
            setText(value);
            setFault(null);
          }}
        />
      </form>
      <p>
        The daily seed is everyone’s until midnight UTC, at Depth 0 and with every relic in the
        pool.
        {tries > 0 && ` Your tries today: ${tries}.`}
      </p>
    </Dialog>
  );
}
