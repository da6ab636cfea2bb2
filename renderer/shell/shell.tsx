import './shell.css';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../game/core/text';
import { AppContext } from '../ui/app';
import type { ShellApp } from './create-app';
import { DebugOverlay } from './debug-overlay';
import { MainMenu } from './main-menu';
import { MessagePage, NoWebGlPage } from './message-page';
import type { ModeManifest, ModeModule } from './mode';
import { PadSetup } from './pad-setup';
import { REALMS_ENTRY, Realms } from './realms';
import { LoadReport, Warnings } from './save-notices';
import { SettingsScreen } from './settings/settings-screen';
import { Title } from './title';
import { TopBar } from './top-bar';
import { useScenery } from './use-scenery';

type Route = 'title' | 'menu' | { readonly entry: string };

function Routes({
  modes: [main, ...realms],
  mainMode,
}: {
  modes: readonly ModeManifest[];
  mainMode: ModeModule | null;
}) {
  const [route, setRoute] = useState<Route>('title');
  const toMenu = () => setRoute('menu');
  if (route === 'title') return <Title Hero={mainMode?.Hero} onStart={toMenu} />;
  if (route !== 'menu' && route.entry === REALMS_ENTRY.id && mainMode)
    return <Realms realms={realms} Hero={mainMode.Hero} onBack={toMenu} />;
  if (route !== 'menu' && mainMode) return <mainMode.Root entry={route.entry} onExit={toMenu} />;
  return (
    <MainMenu
      Hero={mainMode?.Hero}
      entries={[...main.entries, REALMS_ENTRY]}
      onEnter={(entry) => setRoute({ entry })}
      onBack={() => setRoute('title')}
    />
  );
}

export function Shell({ app, canvas }: { app: ShellApp; canvas: HTMLCanvasElement }) {
  const scenery = useScenery(app, canvas);
  const [crash] = useErrorBoundary(app.report);
  const showsSettings = app.showsSettings.value;
  const stage = app.stage.value;
  useLayoutEffect(() => {
    if (stage) stage.isCovered = showsSettings;
  }, [stage, showsSettings]);

  if (scenery.kind === 'noWebGl') return <NoWebGlPage />;
  if (crash || scenery.kind === 'failed') {
    return (
      <MessagePage name="error" title="Something went wrong">
        {scenery.kind === 'failed' ? scenery.cause : messageOf(crash)}. Start the game again to
        carry on from your last save.
      </MessagePage>
    );
  }
  return (
    <AppContext.Provider value={app}>
      <Warnings />
      <div class="shell">
        <TopBar />
        <div class="routes" hidden={showsSettings}>
          <Routes modes={app.modes} mainMode={scenery.kind === 'ready' ? scenery.mainMode : null} />
        </div>
        {showsSettings && <SettingsScreen modes={app.modes} />}
      </div>
      <LoadReport />
      <PadSetup />
      {app.host.dev && <DebugOverlay />}
    </AppContext.Provider>
  );
}
