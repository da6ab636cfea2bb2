import './loading-screen.css';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Screen } from '../ui/screen';
import type { MenuEntry } from './mode';

/** Where the bar begins, and where it stands once a Realm's meshes are built. Its shaders take the rest. */
export const LOADING_SHARES = { start: 0.04, meshes: 0.6 } as const;

/** What is being opened, and the way to think better of it. */
export const Opening = createContext<{ readonly entry: MenuEntry; cancel(): void } | null>(null);

/** Covers the whole window. `share` runs from 0 to 1. */
export function LoadingScreen({ share }: { share: number }) {
  const { entry, cancel } = useContext(Opening) ?? {};
  const { picture, colour } = entry?.poster ?? {};
  return (
    <div class="loading" style={{ '--accent': colour }}>
      {picture && <img src={picture} alt="" />}
      <Screen name="loading" class="loading-words" onBack={cancel}>
        <h2>{entry?.label}</h2>
        <progress value={share} aria-label={`Opening ${entry?.label ?? ''}`} />
      </Screen>
    </div>
  );
}
