import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../ui/app';
import { TextField } from '../../ui/text-field';
import { tidyAddress } from './server-address';

const NOT_AN_ADDRESS = 'Not kept: an address looks like https://duel.example or localhost:8080.';

/** The address is only kept once it is whole, so that no half-typed name is ever called. */
export function ServerRow() {
  const { settings } = useApp();
  const typed = useSignal(settings.value.serverAddress);
  const isRefused = useSignal(false);
  const keep = () => {
    const serverAddress = tidyAddress(typed.peek());
    isRefused.value = serverAddress === null;
    if (serverAddress === null) return;
    typed.value = serverAddress;
    if (serverAddress !== settings.value.serverAddress) settings.change({ serverAddress });
  };
  // Back closes Settings while the field still has the focus.
  useLayoutEffect(() => keep, []);
  return (
    <TextField
      name="server"
      label="Duel server"
      placeholder="The game’s own"
      hint="Leave it empty for the fighters kept with this game"
      error={isRefused.value ? NOT_AN_ADDRESS : undefined}
      value={typed.value}
      onInput={(value) => {
        typed.value = value;
      }}
      onDone={keep}
    />
  );
}
