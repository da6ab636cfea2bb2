import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import { faSkull } from '@fortawesome/free-solid-svg-icons/faSkull';
import { faTrophy } from '@fortawesome/free-solid-svg-icons/faTrophy';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/text';
import { REPLAY_COUNT } from '../../../game/profile/replay-store';
import { ENEMIES } from '../../../game/run/content/roster';
import {
  describeVerdict,
  openReel,
  parseReplay,
  type Replay,
  verifyReplay,
} from '../../../game/run/replay/replay';
import type { Reel } from '../../../game/run/replay/track';
import { exportFile, importFile, type Notice, NoticeDialog, refusal } from '../../shell/transfer';
import { PALETTE } from '../../stage/palette';
import { type App, useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { useBackdrop } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';
import { Screen } from '../../ui/screen';
import { DESIGNS } from '../art/figure';
import { Portrait } from '../screens/widgets';
import { WatchScreen } from './watch-screen';

async function listReplays({ host }: App): Promise<Replay[]> {
  return (await host.readReplays())
    .map(parseReplay)
    .flatMap((parsed) => ('replay' in parsed ? parsed.replay : []));
}

/** A replay from a later version may star a fighter who cannot be drawn yet. */
function openDrawable(replay: Replay): ReturnType<typeof openReel> {
  const opened = openReel(replay);
  if ('refusal' in opened) return opened;
  const { player, enemy, partner } = opened.reel.track.bill;
  const stranger = [player, enemy, partner].find(
    (figure) => figure && !Object.hasOwn(DESIGNS, figure.id),
  );
  return stranger ? { refusal: `this version has no fighter called ${stranger.name}` } : opened;
}

async function importReplay(app: App): Promise<Notice | null> {
  const file = await importFile(app, 'replay');
  if (typeof file !== 'string') return file;
  const parsed = parseReplay(file);
  if ('refusal' in parsed) return refusal(parsed.refusal);
  const verdict = verifyReplay(parsed.replay);
  if (verdict.kind === 'edited' || verdict.kind === 'differs')
    return refusal(describeVerdict(verdict));
  const opened = openDrawable(parsed.replay);
  if ('refusal' in opened) return refusal(opened.refusal);
  return app.host.addReplay(JSON.stringify(parsed.replay)).then(
    () => ({
      title: 'Replay imported',
      text: `It is first in the list, and ${describeVerdict(verdict)}.`,
    }),
    (error) => refusal(messageOf(error)),
  );
}

const titleOf = ({ summary }: Replay) => `${summary.player} vs ${summary.enemy}`;

/** Blank for a fighter of a later version. */
function Face({ name }: { name: string }) {
  const fighter = ENEMIES.find((each) => each.name === name);
  return fighter ? <Portrait fighter={fighter} /> : <span />;
}

function ReplayRow({ replay, onClick }: { replay: Replay; onClick(): void }) {
  const { player, enemy, outcome, score, occasion, difficulty, recordedAt } = replay.summary;
  const date = new Date(recordedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <button type="button" class="activity selectable" onClick={onClick}>
      <span class="versus">
        <Face name={player} />
        <Face name={enemy} />
      </span>
      <strong>{titleOf(replay)}</strong>{' '}
      <span class="record">
        <Icon of={outcome === 'won' ? faTrophy : faSkull} /> {outcome === 'won' ? 'Won' : 'Lost'} •
        Score {score}
      </span>{' '}
      <span class="tagline">
        {occasion} • Difficulty {difficulty} • {date}
      </span>
    </button>
  );
}

export function ReplaysScreen({ onBack }: { onBack(): void }) {
  const app = useApp();
  const [replays, setReplays] = useState<Replay[] | null>(null);
  const [chosen, setChosen] = useState<Replay | null>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [watching, setWatching] = useState<{ reel: Reel; title: string } | null>(null);
  const refresh = () => listReplays(app).then(setReplays, app.report);
  useEffect(() => void refresh(), [app]);
  useBackdrop({ left: PALETTE.violet, right: PALETTE.blue, radius: 6.4, strength: 0.7 });

  const tell = (news: Notice | null) => {
    setChosen(null);
    setNotice(news);
  };
  const watch = (replay: Replay) => {
    const opened = openDrawable(replay);
    if ('refusal' in opened)
      tell({ title: 'This replay cannot be watched', text: `The cause: ${opened.refusal}.` });
    else setWatching({ reel: opened.reel, title: replay.summary.occasion });
  };

  if (watching)
    return (
      <WatchScreen
        {...watching}
        onBack={() => {
          setChosen(null);
          setWatching(null);
        }}
      />
    );
  return (
    <>
      <Screen name="run/replays" class="column alone" onBack={onBack}>
        <h2 class="heading">Replays</h2>
        <div class="page panel" data-list>
          <ActionRow
            label="Import a replay"
            hint={`The last ${REPLAY_COUNT} battles and imports are kept`}
            onClick={() => importReplay(app).then(tell).then(refresh)}
          >
            <Icon of={faFileImport} />
          </ActionRow>
          {replays?.length === 0 && (
            <p class="setting-note">Finish a battle, and it will be here.</p>
          )}
          {replays?.map((replay, index) => (
            <ReplayRow key={index} replay={replay} onClick={() => setChosen(replay)} />
          ))}
        </div>
      </Screen>
      {chosen && (
        <Dialog
          title={titleOf(chosen)}
          choices={[
            { label: 'Cancel', run: () => setChosen(null) },
            { label: 'Watch', isInitial: true, run: () => watch(chosen) },
            {
              label: 'Verify',
              run: () =>
                tell({
                  title: titleOf(chosen),
                  text: `The verdict: ${describeVerdict(verifyReplay(chosen))}.`,
                }),
            },
            {
              label: 'Export',
              run: () => exportFile(app, 'replay', JSON.stringify(chosen)).then(tell),
            },
          ]}
        />
      )}
      {notice && <NoticeDialog notice={notice} onClose={() => setNotice(null)} />}
    </>
  );
}
