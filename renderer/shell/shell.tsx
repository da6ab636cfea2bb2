import './shell.css';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../game/core/text';
import { AppContext } from '../ui/app';
import type { ShellApp } from './create-app';
import { DebugOverlay } from './debug-overlay';
import { MainMenu } from './main-menu';
import { MessagePage, NoWebGlPage } from './message-page';
import type { ModeModule } from './mode';
import { PadSetup } from './pad-setup';
import { LoadReport, Warnings } from './save-notices';
import { SettingsScreen } from './settings/settings-screen';
import { Title } from './title';
import { TopBar } from './top-bar';
import { useScenery } from './use-scenery';

function Routes({ mainMode }: { mainMode: ModeModule | null }) {
  const [route, setRoute] = useState<'title' | 'menu' | 'play'>('title');
  const toMenu = () => setRoute('menu');
  if (route === 'title') return <Title Hero={mainMode?.Hero} onStart={toMenu} />;
  if (route === 'play' && mainMode) return <mainMode.Root onExit={toMenu} />;
  return (
    <MainMenu
      Hero={mainMode?.Hero}
      onPlay={() => setRoute('play')}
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
    if (stage) stage.flat.actors.visible = !showsSettings;
  }, [stage, showsSettings]);

  if (scenery.kind === 'noWebGl') return <NoWebGlPage />;
  if (crash || scenery.kind === 'failed') {
    return (
      <MessagePage name="error" title="Something went wrong">
        {scenery.kind === 'failed' ? scenery.cause : messageOf(crash)}. Your progress is saved, so
        start the game again to carry on.
      </MessagePage>
    );
  }
  return (
    <AppContext.Provider value={app}>
      <Warnings />
      <div class="shell">
        <TopBar />
        <div class="routes" hidden={showsSettings}>
          <Routes mainMode={scenery.kind === 'ready' ? scenery.mainMode : null} />
        </div>
        {showsSettings && <SettingsScreen modes={app.modes} />}
      </div>
      <LoadReport />
      <PadSetup />
      {app.host.dev && <DebugOverlay />}
    </AppContext.Provider>
  );
}
