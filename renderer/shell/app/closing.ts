import type { ShellApp } from './create-app';

/** Writes once more whatever is not stored. If progress would still be lost, it asks the player. */
export async function prepareToClose(app: ShellApp): Promise<boolean> {
  const { host, input, keepers, settings, play, isAskingToClose } = app;
  input.interrupt('dialog');
  const [areStored] = await Promise.all([
    Promise.all(keepers.peek().map((keeper) => keeper.flush())),
    settings.flush(),
  ]);
  isAskingToClose.value = areStored.includes(false);
  // In a browser, Back is a slip of the thumb away. Only a fight that is undecided has paused.
  const leavesFight = host.kind === 'browser' && play.peek()?.playback.paused === true;
  return !isAskingToClose.peek() && !leavesFight;
}
