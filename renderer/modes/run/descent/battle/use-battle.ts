import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Battle, type BattleEvent, CHOICES } from '../../../../../game/run/descent/battle';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import { lastMeeting, progressOf } from '../../../../../game/run/descent/progress/progress';
import { outfitOf } from '../../../../../game/run/progress/records';
import type { Presenter } from '../../../../engine/fight/presenter';
import { type App, useApp, useGraphics } from '../../../../ui/app';
import { useFrame } from '../../../../ui/hooks';
import { rumblesFor } from '../../sound/rumbles';
import { BattleScene } from '../scene/battle-scene';
import { CHOICE_SPACING } from '../scene/layout';
import { loadBattleArt } from '../sets/stage-art';
import { BattleSound } from '../sound/battle-sound';
import type { BattleArt } from '../stage/stage-set';
import { Chatter } from './chatter';
import { Chores } from './chores';
import { type HostedBattle, hostBattle } from './hosted-battle';
import { countOf, isAllySpeaking, isOver, readyAbility } from './standing';
import { TurnMenu } from './turn-menu';

/** Most that the HUD writes out changes with an event, but never with these. */
const UNWRITTEN: readonly BattleEvent['kind'][] = [
  'fired',
  'gestured',
  'jumped',
  'blocked',
  'destroyed',
];

const isWritten = ({ kind }: BattleEvent) => !UNWRITTEN.includes(kind);

/** A battle on the screen. */
export interface Session extends HostedBattle {
  readonly menu: TurnMenu;
  readonly chatter: Chatter;
  readonly isCoached: boolean;
  readonly chores: Chores;
  /** Changes whenever the HUD must be written again. */
  readonly version: ReadonlySignal<number>;
}

function openSession(app: App, descent: Descent, place: PlaceOf<'battle'>): Session {
  const { saves, input, mixer } = app;
  const menu = new TurnMenu(mixer.play);
  const hosted: HostedBattle = hostBattle(saves, descent, place, () =>
    menu.steer(input.takeFrame(), hosted.host.state),
  );
  const { host } = hosted;
  const chatter = new Chatter(host.state, lastMeeting(saves.save, host.state.setup.enemyId));
  const chores = new Chores();
  const version = signal(0);
  const rewrite = () => void version.value++;
  let step = '';
  let signature = 0;
  host.ticked.on((events) => {
    const battle = host.state;
    chatter.follow(battle, events);
    const now =
      chatter.changes * 10_000 +
      Number(battle.state.staging.tilt !== 0) * 1000 +
      Number(isAllySpeaking(battle)) * 2000 +
      readyAbility(battle) * 10 +
      countOf(battle) * 2 +
      Number(isOver(battle));
    const isUrgent = now !== signature || step !== battle.state.step.kind;
    if (isUrgent) rewrite();
    else if (events.some(isWritten)) chores.add('HUD', rewrite);
    if (isUrgent || events.length > 0) chores.skipFrame();
    signature = now;
    step = battle.state.step.kind;
  });
  const isCoached = progressOf(saves.save).runs === 0;
  return { ...hosted, menu, chatter, isCoached, chores, version };
}

function useBattleArt({ setup }: Battle): BattleArt | null {
  const { report } = useApp();
  const [art, setArt] = useState<BattleArt | null>(null);
  useEffect(() => void loadBattleArt(setup).then(setArt, report), []);
  return art;
}

/** Hosts the battle once, however the run changes under it, and has it drawn once its art is in. */
export function useBattle(descent: Descent, place: PlaceOf<'battle'>) {
  const app = useApp();
  const graphics = useGraphics();
  const session = useMemo(() => openSession(app, descent, place), []);
  const art = useBattleArt(session.host.state);
  const sound = useMemo(() => new BattleSound(session.host.state), []);
  const presenter = useMemo((): Presenter<Battle, BattleEvent> => {
    const viewer = {
      comfort: app.settings,
      outfit: outfitOf(app.saves.save),
      pointerX: () => (session.menu.focus.peek() - (CHOICES.length - 1) / 2) * CHOICE_SPACING,
      forcesHitbox: () => app.showsDebug.peek(),
      usesTouch: () => app.input.device.peek() === 'touch',
    };
    return {
      scene: art && new BattleScene(graphics, art, session.host.state, viewer),
      sound,
      rumblesFor: (_battle, event) => rumblesFor(event),
      // The HUD follows the session's own signal.
      hudKey: () => '',
    };
  }, [art]);
  useFrame('animate', () => session.chores.runNext());
  // Reading it is what renders the screen again.
  void session.version.value;
  return { session, presenter };
}
