import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import { faSkull } from '@fortawesome/free-solid-svg-icons/faSkull';
import { faTrophy } from '@fortawesome/free-solid-svg-icons/faTrophy';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../game/core/message-of';
import { REPLAY_COUNT } from '../../../../game/profile/replay-store';
import { ENEMIES } from '../../../../game/run/content/fighters/roster';
import {
  openTrack,
  parseReplay,
  type Summary,
  summaryOf,
} from '../../../../game/run/replay/replay';
import type { TrackReader } from '../../../../game/run/replay/track';
import { describeVerdict, type Examination } from '../../../../game/run/replay/verify';
import { PALETTE } from '../../../engine/graphics/palette';
import { exportFile, importFile, type Notice, NoticeDialog } from '../../../shell/saves/transfer';
import { type App, useApp } from '../../../ui/app';
import { Dialog } from '../../../ui/dialog';
import { useBackdrop } from '../../../ui/hooks';
import { Icon } from '../../../ui/icon';
import { ActionRow } from '../../../ui/rows';
import { Screen } from '../../../ui/screen';
import { Portrait } from '../screens/widgets';
import { objectionToCast } from './cast';
import { importCount, ReplayImport } from './replay-import';
import { VerifyDialog } from './verify-dialog';
import { WatchScreen } from './watch-screen';

interface StoredReplay {
  readonly text: string;
  readonly summary: Summary;
}

/** What is over the list, or in its place. */
type Step =
  | { readonly kind: 'choosing' | 'verifying' | 'deleting'; readonly replay: StoredReplay }
  | { readonly kind: 'importing'; readonly text: string }
  | { readonly kind: 'watching'; readonly reader: TrackReader; readonly title: string }
  | { readonly kind: 'telling'; readonly notice: Notice };

async function listReplays({ host }: App): Promise<StoredReplay[]> {
  return (await host.readReplays()).flatMap((text) => {
    const summary = summaryOf(text);
    return summary ? { text, summary } : [];
  });
}

function openDrawable(text: string): ReturnType<typeof openTrack> {
  const parsed = parseReplay(text);
  const opened = 'refusal' in parsed ? parsed : openTrack(parsed.replay);
  const refusal = 'reader' in opened && objectionToCast(opened.reader.track.bill);
  return refusal ? { refusal } : opened;
}

function watching({ text, summary }: StoredReplay): Step {
  const opened = openDrawable(text);
  if ('reader' in opened)
    return { kind: 'watching', reader: opened.reader, title: summary.occasion };
  const notice = { title: 'This replay cannot be watched', text: `The cause: ${opened.refusal}.` };
  return { kind: 'telling', notice };
}

const titleOf = ({ player, enemy }: Summary) => `${player} vs ${enemy}`;

const dateOf = ({ recordedAt }: Summary) =>
  new Date(recordedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** The time comes first, so that exports sort by it. Swedish writes it from the year down. */
function fileNameOf(summary: Summary): string {
  const time = new Date(summary.recordedAt).toLocaleString('sv').replaceAll(':', '');
  return `${time} ${titleOf(summary)}`.replaceAll(' ', '-');
}

function verdictNotice(summary: Summary, examination: Examination): Notice {
  const words =
    'refusal' in examination ? examination.refusal : describeVerdict(examination.verdict);
  return { title: titleOf(summary), text: `The verdict: ${words}.` };
}

/** Blank for a fighter of a later version. */
function Face({ name }: { name: string }) {
  const fighter = ENEMIES.find((each) => each.name === name);
  return fighter ? <Portrait fighter={fighter} /> : <span />;
}

function ReplayRow({ summary, onClick }: { summary: Summary; onClick(): void }) {
  const { player, enemy, outcome, score, occasion, difficulty } = summary;
  return (
    <button type="button" class="activity selectable" onClick={onClick}>
      <span class="versus">
        <Face name={player} />
        <Face name={enemy} />
      </span>
      <strong>{titleOf(summary)}</strong>{' '}
      <span class="record">
        <Icon of={outcome === 'won' ? faTrophy : faSkull} /> {outcome === 'won' ? 'Won' : 'Lost'} •
        Score {score}
      </span>{' '}
      <span class="tagline">
        {occasion} • Difficulty {difficulty} • {dateOf(summary)}
      </span>
    </button>
  );
}

export function ReplaysScreen({ onBack }: { onBack(): void }) {
  const app = useApp();
  const [replays, setReplays] = useState<StoredReplay[] | null>(null);
  const [step, setStep] = useState<Step | null>(null);
  const refresh = () => listReplays(app).then(setReplays, app.report);
  useEffect(() => void refresh(), [app, importCount.value]);
  useBackdrop({ left: PALETTE.violet, right: PALETTE.blue, radius: 6.4, strength: 0.7 });

  const close = () => setStep(null);
  const tell = (notice: Notice | null) => setStep(notice && { kind: 'telling', notice });
  const pickFile = async () => {
    const file = await importFile(app, 'replay');
    if (typeof file === 'string') setStep({ kind: 'importing', text: file });
    else tell(file);
  };
  const exportReplay = ({ text, summary }: StoredReplay) =>
    exportFile(app, 'replay', text, fileNameOf(summary)).then(tell);
  const remove = ({ text }: StoredReplay) =>
    app.host
      .removeReplay(text)
      .then(refresh)
      .then(close, (error) =>
        tell({ title: 'The replay was not deleted', text: `The cause: ${messageOf(error)}.` }),
      );

  if (step?.kind === 'watching')
    return <WatchScreen reader={step.reader} title={step.title} onBack={close} />;
  return (
    <>
      <Screen name="run/replays" class="column alone" isQuick onBack={onBack}>
        <h2 class="heading">Replays</h2>
        <div class="page panel" data-list>
          <ActionRow
            label="Import a replay"
            hint={`The last ${REPLAY_COUNT} battles and imports are kept`}
            onClick={pickFile}
          >
            <Icon of={faFileImport} />
          </ActionRow>
          {replays?.length === 0 && (
            <p class="setting-note">Finish a battle, and it will be here.</p>
          )}
          {replays?.map((replay, index) => (
            <ReplayRow
              key={index}
              summary={replay.summary}
              onClick={() => setStep({ kind: 'choosing', replay })}
            />
          ))}
        </div>
      </Screen>
      {step?.kind === 'choosing' && (
        <Dialog
          title={titleOf(step.replay.summary)}
          choices={[
            { label: 'Cancel', run: close },
            { label: 'Watch', isInitial: true, run: () => setStep(watching(step.replay)) },
            { label: 'Verify', run: () => setStep({ ...step, kind: 'verifying' }) },
            { label: 'Export', run: () => exportReplay(step.replay) },
            {
              label: 'Delete',
              isDangerous: true,
              run: () => setStep({ ...step, kind: 'deleting' }),
            },
          ]}
        >
          <p>{dateOf(step.replay.summary)}</p>
        </Dialog>
      )}
      {step?.kind === 'deleting' && (
        <Dialog
          title="Delete this replay?"
          choices={[
            { label: 'Keep it', run: close },
            { label: 'Delete', isDangerous: true, run: () => remove(step.replay) },
          ]}
        >
          <p>
            {titleOf(step.replay.summary)}, {dateOf(step.replay.summary)}. It cannot be brought
            back.
          </p>
        </Dialog>
      )}
      {step?.kind === 'verifying' && (
        <VerifyDialog
          text={step.replay.text}
          conclude={(examination) => verdictNotice(step.replay.summary, examination)}
          onClose={close}
        />
      )}
      {step?.kind === 'importing' && <ReplayImport text={step.text} onClose={close} />}
      {step?.kind === 'telling' && <NoticeDialog notice={step.notice} onClose={close} />}
    </>
  );
}
