import './platform/no-eval';
import './ui/base.css';
import { render } from 'preact';
import { messageOf } from '../game/core/message-of';
import { MODES } from './manifests';
import { createHost } from './platform/host';
import { createApp } from './shell/app/create-app';
import { MessagePage } from './shell/app/message-page';
import { Shell } from './shell/app/shell';
import { cueScrolling } from './ui/scroll-cue';

const host = createHost();
const root = document.getElementById('ui') as HTMLElement;
const canvas = document.getElementById('stage') as HTMLCanvasElement;

async function start(): Promise<void> {
  await host.claimSave(() =>
    render(
      <MessagePage name="waiting" title="SoulShift is open in another tab">
        Two tabs would overwrite each other's progress. Close the other one, and this one carries
        on.
      </MessagePage>,
      root,
    ),
  );
  const app = await createApp(host, MODES);
  cueScrolling(root);
  render(<Shell app={app} canvas={canvas} />, root);
}

start().catch((error) => {
  console.error(error);
  render(
    <MessagePage name="error" title="SoulShift could not start">
      {messageOf(error)}
    </MessagePage>,
    root,
  );
});
