import { useState } from 'preact/hooks';
import type { Source } from '../../../engine/input/input';
import { Seats } from '../../../engine/input/seats';
import { useApp } from '../../../ui/app';
import { ChoiceScreen } from './choice-screen';

interface JoinScreenProps {
  /** The device that asked for two players. */
  first: Source;
  onJoin(sources: readonly Source[]): void;
  onBack(): void;
}

export function JoinScreen({ first, onJoin, onBack }: JoinScreenProps) {
  const { input } = useApp();
  const [isRefused, setRefused] = useState(false);
  const hint = isRefused
    ? 'That one is Player 1’s. Two can play on two gamepads, or on a gamepad and the keyboard.'
    : `Player 2: press Confirm on ${first === 'keyboard' ? 'a gamepad' : 'another gamepad, or on the keyboard'}.`;
  const join = () => {
    // Player 1's pad may have been replugged since, which makes it a new one.
    const [seated] = new Seats(input, [first]).sources;
    if (input.source === seated) setRefused(true);
    else onJoin([seated, input.source]);
  };
  return (
    <ChoiceScreen
      name="join"
      heading="Who is Player 2?"
      choices={[{ label: 'Join', hint, onPick: join }]}
      onBack={onBack}
    />
  );
}
