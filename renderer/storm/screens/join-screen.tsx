import { useState } from 'preact/hooks';
import type { Source } from '../../input/input';
import { useApp } from '../../ui/app';
import { ChoiceScreen } from './choice-screen';

interface JoinScreenProps {
  /** The device that asked for two players. */
  first: Source;
  onJoin(second: Source): void;
  onBack(): void;
}

export function JoinScreen({ first, onJoin, onBack }: JoinScreenProps) {
  const { input } = useApp();
  const [isRefused, setRefused] = useState(false);
  const hint = isRefused
    ? 'That one is Player 1’s. Two can play on two gamepads, or on a gamepad and the keyboard.'
    : `Player 2: press Confirm on ${first === 'keyboard' ? 'a gamepad' : 'another gamepad, or on the keyboard'}.`;
  const join = () => (input.source === first ? setRefused(true) : onJoin(input.source));
  return (
    <ChoiceScreen
      name="join"
      heading="Who is Player 2?"
      choices={[{ label: 'Join', hint, onPick: join }]}
      onBack={onBack}
    />
  );
}
