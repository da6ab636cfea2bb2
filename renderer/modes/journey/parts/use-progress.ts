import { progressOf, withProgress } from '../../../../game/journey/progress/campaign';
import type { Progress } from '../../../../game/journey/progress/journey-section';
import { useApp } from '../../../ui/app';

/** Whatever is stored is written to the save at once. */
export function useProgress() {
  const { saves } = useApp();
  return {
    progress: progressOf(saves.save),
    store: (progress: Progress) => saves.update((save) => withProgress(save, progress)),
  };
}
