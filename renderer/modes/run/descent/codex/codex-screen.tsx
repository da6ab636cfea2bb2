import './codex.css';
import './entries.css';
import './leaf.css';
import type { Seeded } from '../../../../../game/run/descent/descent';
import { useApp } from '../../../../ui/app';
import { useTabs } from '../../../../ui/tabs';
import { DescentScreen } from '../parts/descent-screen';
import { Heading } from '../parts/heading';
import { spritePicture } from '../parts/sprite';
import { FoesPage } from './foes-page';
import { RelicsPage } from './relics-page';
import { RunsPage } from './runs-page';
import { StoryPage } from './story-page';

interface CodexProps {
  onBegin(seeded: Seeded): void;
  onClose(): void;
}

export function CodexScreen({ onBegin, onClose }: CodexProps) {
  const { shards } = useApp().saves.save.profile;
  const pages = {
    Relics: <RelicsPage />,
    Foes: <FoesPage />,
    Runs: <RunsPage onBegin={onBegin} />,
    Story: <StoryPage />,
  };
  const { open, tabs, turn } = useTabs('Codex', Object.keys(pages) as (keyof typeof pages)[]);
  return (
    <DescentScreen name="descent/codex" class="descent-codex" onBack={onClose} onTurn={turn}>
      <img class="descent-backdrop" src={spritePicture('camp/camp')} alt="" />
      <Heading eyebrow={`Shards: ${shards}`}>Codex</Heading>
      {tabs}
      <div key={open} class="codex-spread" role="tabpanel" aria-label={open}>
        {pages[open]}
      </div>
    </DescentScreen>
  );
}
