import { useState } from 'preact/hooks';
import type { LoadOutcome, Repair } from '../../../game/profile/load-save';
import type { SaveKeeper } from '../../platform/save-keeper';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';

function describeRepair({ part, cause, from }: Repair): string {
  const remedy =
    from === 'backup'
      ? 'The newest good backup was loaded.'
      : 'There was no good backup, so that starts afresh.';
  return `There was damage to your ${part}: ${cause}. ${remedy}`;
}

interface Report {
  readonly title: string;
  readonly lines: readonly string[];
}

function reportOf(outcome: LoadOutcome): Report | null {
  switch (outcome.kind) {
    case 'whole':
    case 'migrated':
      return null;
    case 'restored':
      return { title: 'Your save was missing', lines: ['The newest good backup was loaded.'] };
    case 'repaired':
      return {
        title: 'Your save was damaged',
        lines: [
          ...outcome.repairs.map(describeRepair),
          'The damaged save is set aside, not deleted.',
        ],
      };
    case 'newer':
      return {
        title: 'Your save is from a newer version',
        lines: [
          'It is left exactly as it is. Update SoulShift to use it. Until then you can play, but nothing is saved.',
        ],
      };
    case 'unreachable':
      return {
        title: 'Your save could not be opened',
        lines: [
          `The cause: ${outcome.cause}.`,
          'Nothing stored is touched. You can play without saving, and export your progress in Settings.',
        ],
      };
  }
}

function withSettingsDamage(report: Report | null, cause: string | null): Report | null {
  if (cause === null) return report;
  const line = `Your settings file could not be read: ${cause}. It is set aside, and the defaults apply.`;
  return {
    title: report?.title ?? 'Your settings were damaged',
    lines: [...(report?.lines ?? []), line],
  };
}

/** Tells the player, once, if the save or the settings did not load as they were left. */
export function LoadReport() {
  const { saves, settings } = useApp();
  const { outcome } = saves;
  const report = withSettingsDamage(reportOf(outcome), settings.damage.value);
  const retry =
    outcome.kind === 'unreachable' ? [{ label: 'Try again', run: () => location.reload() }] : [];
  const [isRead, setRead] = useState(false);
  if (!report || isRead) return null;
  return (
    <Dialog
      title={report.title}
      choices={[{ label: 'Continue', run: () => setRead(true) }, ...retry]}
    >
      {report.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}

/** Takes a row of its own for as long as something is wrong, so it never covers the game. */
export function Warnings() {
  const { saves, keepers, settings, graphics } = useApp();
  const failure = keepers.value.map((keeper) => keeper.failure.value).find(Boolean);
  const warnings = [
    saves.isOff && 'Playing without saving.',
    failure && `Progress is not saved: ${failure}. Trying again…`,
    settings.failure.value && `Settings are not saved: ${settings.failure.value}. Trying again…`,
    graphics.value?.isContextLost.value &&
      'The graphics device was reset. Waiting for it to come back…',
  ];
  return (
    <div class="warnings" role="alert">
      {warnings.map((warning) => warning && <p key={warning}>{warning}</p>)}
    </div>
  );
}

/** What can honestly be said before the save is replaced. */
export function keptCopyPromise(saves: SaveKeeper): string {
  return saves.isSafe
    ? 'A copy of the old save is kept, which Settings can restore.'
    : 'Saving is not working, so what you have gained since it last did is lost.';
}
