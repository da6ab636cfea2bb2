import './shell.css';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../game/core/text';
import { AppContext } from '../ui/app';
import { ConfirmName } from '../ui/help-line';
import { Importer } from '../workshop/importer';
import type { ShellApp } from './create-app';
import { DebugOverlay } from './debug-overlay';
import { MainMenu } from './main-menu';
import { MessagePage, NoWebGlPage } from './message-page';
import type { ModeManifest, ModeModule } from './mode';
import { PadSetup } from './pad-setup';
import { LoadReport, Warnings } from './save-notices';
import { SettingsScreen } from './settings/settings-screen';
import { SubMenu } from './sub-menu';
import { Title } from './title';
import { TopBar } from './top-bar';
import { useScenery } from './use-scenery';
import { wingsOf, workbenchesOf } from './wings';

type Route = 'title' | 'menu' | 'entry';

function Routes({
  modes,
  mainMode,
}: {
  modes: readonly ModeManifest[];
  mainMode: ModeModule | null;
}) {
  const [route, setRoute] = useState<Route>('title');
  const [entryId, setEntryId] = useState('');
  const enter = (id: string) => {
    setEntryId(id);
    setRoute('entry');
  };
  const toMenu = () => setRoute('menu');
  if (route === 'title') return <Title Hero={mainMode?.Hero} onStart={toMenu} />;
  const wings = wingsOf(modes);
  const wing = wings.find(({ entry }) => route === 'entry' && entry.id === entryId);
  if (wing && mainMode) return <SubMenu wing={wing} Hero={mainMode.Hero} onBack={toMenu} />;
  if (route === 'entry' && mainMode) return <mainMode.Root entry={entryId} onExit={toMenu} />;
  return (
    <MainMenu
      Hero={mainMode?.Hero}
      entries={[...modes[0].entries, ...wings.map(({ entry }) => entry)]}
      lastEntered={entryId}
      onEnter={enter}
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
      <Importer benches={workbenchesOf(app.modes)}>
        <div class="shell">
          <TopBar />
          <div class="routes" hidden={showsSettings}>
            <Routes
              modes={app.modes}
              mainMode={scenery.kind === 'ready' ? scenery.mainMode : null}
            />
          </div>
          {showsSettings && (
            <ConfirmName.Provider value="Confirm">
              <SettingsScreen modes={app.modes} />
            </ConfirmName.Provider>
          )}
        </div>
      </Importer>
      <LoadReport />
      <PadSetup />
      {app.host.dev && <DebugOverlay />}
    </AppContext.Provider>
  );
}
