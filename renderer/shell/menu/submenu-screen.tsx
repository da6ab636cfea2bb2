import { useRef, useState } from 'preact/hooks';
import { lerp } from '../../../game/core/maths';
import { messageOf } from '../../../game/core/message-of';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { AttackHelp } from '../../ui/help-line';
import { useBackdrop } from '../../ui/hooks';
import { Emblem } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import { Busy } from '../busy';
import { LOADING_SHARES, LoadingScreen, Opening } from '../loading-screen';
import type { MenuEntry, ModeManifest, ModeModule } from '../mode';
import { Entry } from './entry';
import { PosterCard } from './poster-card';
import { FRONT_LOOK } from './title';

export interface SubmenuItem {
  readonly entry: MenuEntry;
  load(): Promise<ModeModule>;
  /** With this, it opens behind a loading screen. */
  readonly preload?: ModeManifest['preload'];
}

/** An entry of the main menu that leads to a menu of its own. */
export interface Submenu {
  readonly entry: MenuEntry;
  readonly items: readonly SubmenuItem[];
}

interface SubmenuProps {
  submenu: Submenu;
  Hero?: ModeModule['Hero'];
  onBack(): void;
}

interface SubmenuItemsProps extends SubmenuProps {
  lastEntered: SubmenuItem | null;
  onEnter(item: SubmenuItem): void;
}

/** As posters where the items have them, and else as a list. */
function SubmenuItems({
  submenu: { entry, items },
  Hero,
  lastEntered,
  onEnter,
  onBack,
}: SubmenuItemsProps) {
  const buttons = items.map((item) => {
    const { id, poster } = item.entry;
    const shared = { isInitial: id === lastEntered?.entry.id, onClick: () => onEnter(item) };
    return poster ? (
      <PosterCard key={id} entry={item.entry} poster={poster} {...shared} />
    ) : (
      <Entry key={id} {...item.entry} {...shared} />
    );
  });
  useBackdrop(FRONT_LOOK);
  if (items.some((item) => item.entry.poster)) {
    return (
      <Screen name={entry.id} class="poster-wall" isQuick onBack={onBack}>
        <h2 class="eyebrow">{entry.label}</h2>
        <nav aria-label={entry.label}>{buttons}</nav>
      </Screen>
    );
  }
  return (
    <Screen name={entry.id} class="front menu" isQuick onBack={onBack}>
      {Hero && <Hero side="left" />}
      <nav class="front-centre panel" aria-label={entry.label}>
        <Emblem />
        <p class="eyebrow">{entry.label}</p>
        {buttons}
      </nav>
      {Hero && <Hero side="right" />}
    </Screen>
  );
}

type Visit = { readonly item: SubmenuItem } & (
  | { readonly kind: 'loading'; readonly share: number }
  | { readonly kind: 'open'; readonly module: ModeModule }
  | { readonly kind: 'failed'; readonly cause: string }
  | { readonly kind: 'over' }
);

/** The code behind an item is fetched only when it is entered. */
export function SubmenuScreen(props: SubmenuProps) {
  const { report } = useApp();
  const [visit, setVisit] = useState<Visit | null>(null);
  /** Leaving, or entering something else, outdates whatever is still loading. */
  const visitCount = useRef(0);

  const enter = async (item: SubmenuItem) => {
    const count = ++visitCount.current;
    const show = (next: Visit) => count === visitCount.current && setVisit(next);
    const showShare = (share: number) => show({ item, kind: 'loading', share });
    const { start, meshes } = LOADING_SHARES;
    try {
      showShare(start);
      const [module] = await Promise.all([
        item.load(),
        item.preload?.((share) => showShare(lerp(start, meshes, share))),
      ]);
      show({ item, kind: 'open', module });
    } catch (error) {
      report(error);
      show({ item, kind: 'failed', cause: messageOf(error) });
    }
  };
  if (!visit) return <SubmenuItems {...props} lastEntered={null} onEnter={enter} />;

  const { item } = visit;
  const leave = () => {
    visitCount.current++;
    setVisit({ item, kind: 'over' });
  };
  if (visit.kind === 'open' || (visit.kind === 'loading' && item.preload)) {
    return (
      <Opening.Provider value={{ entry: item.entry, cancel: leave }}>
        <AttackHelp.Provider value={undefined}>
          {visit.kind === 'open' ? (
            <visit.module.Root entry={item.entry.id} onExit={leave} />
          ) : (
            <LoadingScreen share={visit.share} />
          )}
        </AttackHelp.Provider>
      </Opening.Provider>
    );
  }
  return (
    <>
      <SubmenuItems {...props} lastEntered={item} onEnter={enter} />
      {visit.kind === 'loading' && <Busy>Opening {item.entry.label}…</Busy>}
      {visit.kind === 'failed' && (
        <Dialog title="Something is missing" choices={[{ label: 'OK', run: leave }]}>
          {item.entry.label} could not be loaded: {visit.cause}. Start the game again to retry.
        </Dialog>
      )}
    </>
  );
}
