import { clamp, progress, smoothstep } from '../../../../../game/core/maths';
import { toSeconds } from '../../../../../game/core/time';
import type { Battle, BattleEvent, BattleState } from '../../../../../game/run/descent/battle';
import type { Gesture } from '../../../../../game/run/descent/boss';
import type { Cues } from './cues';
import { approach, waver } from './motion';

const SETTLING_SECONDS = 1;
const SPEECH_SECONDS = 1.6;
/** In a change of phase, or of heart, it sinks in the dark and then rises changed. */
const CHANGE_SECONDS = 0.7;
const ROAR_ENDS_SECONDS = 2.2;
const FALL_BEGINS_SECONDS = 0.8;
const FALL_ENDS_SECONDS = 1.5;

/** What every boss's look in a phase says, besides which of its parts to draw. */
export interface PhaseLook {
  /** The name of its room's picture. */
  readonly room: string;
  /** How restless all of it is. */
  readonly frenzy: number;
}

/** What sets one boss's bearing apart from another's. */
export interface Manner<Look> {
  /** One for each phase. */
  readonly looks: readonly Look[];
  readonly bpm: number;
  /** The gesture that it makes with its mouth, and the one that jolts its whole body. */
  readonly cry: Gesture;
  readonly blow: Gesture;
}

/** How a boss holds itself. Each measure runs from 0 to 1 unless it says otherwise. */
export class Bearing<Look extends PhaseLook> {
  look: Look;
  /** Seconds of idle motion, which stand still when motion is reduced. */
  time = 0;
  /** 1 on each beat, and falling away after it. */
  beat = 0;
  /** How far speech alone opens its mouth. */
  speech = 0;
  flinch = 0;
  roar = 0;
  gloat = 0;
  bow = 0;
  peace = 0;
  collapse = 0;
  /** 0 once it is at peace or in pieces. */
  vigour = 1;
  shout = 0;
  mouth = 0;
  /** How far its body is from rest, in pixels. */
  x = 0;
  y = 0;
  /** Where it is looking, from -1 to 1. */
  gazeX = 0;
  gazeY = 0;
  private sinceStep = 0;
  private step = '';

  constructor(private readonly manner: Manner<Look>) {
    this.look = manner.looks[0];
  }

  /** False once a wave is well under way, when it is neither bowed nor roaring. */
  get isStirred(): boolean {
    return this.step !== 'dodge' || this.sinceStep < SETTLING_SECONDS;
  }

  react(event: BattleEvent): void {
    if (event.kind === 'struck' && event.result.grade !== 'miss')
      this.flinch = event.result.grade === 'perfect' ? 1 : 0.7;
    else if (event.kind === 'reflected') this.flinch = Math.max(this.flinch, 0.25);
  }

  update(battle: Battle, cues: Cues, seconds: number, isCalm: boolean): void {
    const { state } = battle;
    this.sinceStep = state.step.kind === this.step ? this.sinceStep + seconds : 0;
    this.step = state.step.kind;
    if (!isCalm) this.time += seconds;
    if (this.isStirred) this.feel(state, seconds);
    this.flinch = approach(this.flinch, 0, 4, seconds);
    const shout = smoothstep(cues.greatest('charge', this.manner.cry), 0, 0.8);
    this.shout = approach(this.shout, shout, 20, seconds);
    this.keepTime(state, isCalm);
    this.mouth = approach(this.mouth, this.wantedMouth(), 24, seconds);
    this.gazeX = approach(this.gazeX, clamp(state.soul.x / 4, -1, 1), 9, seconds);
    this.gazeY = approach(this.gazeY, clamp(-state.soul.y / 3, -1, 1), 9, seconds);
    const { time, flinch, roar, bow, beat, collapse } = this;
    const dying = this.step === 'won' ? 1 - collapse : 0;
    const shudder = Math.sin(time * 55) * (flinch * 7 + roar * 2.5 + dying * 4);
    const { vigour } = this;
    const slam = cues.greatest('flash', this.manner.blow);
    const breath = Math.sin(time * Math.PI * 0.5) * 3;
    this.x = isCalm ? 0 : waver(time, 0.25, 1) * (5 + this.look.frenzy * 6) * vigour + shudder;
    this.y = breath * vigour + beat * 3 + slam * slam * 12 + bow * 16 - roar * 12 - flinch * 12;
  }

  private feel(state: BattleState, seconds: number): void {
    const { step, sinceStep } = this;
    const isSinking = (step === 'phaseShift' || step === 'spared') && sinceStep < CHANGE_SECONDS;
    const isRoaring =
      (step === 'phaseShift' && !isSinking && sinceStep < ROAR_ENDS_SECONDS) ||
      (step === 'won' && sinceStep < FALL_BEGINS_SECONDS);
    const isWaking = step === 'intro' && sinceStep < 0.3;
    const { looks } = this.manner;
    const phase = step === 'spared' ? 0 : Math.min(state.bossPhase, looks.length - 1);
    if (!isSinking) this.look = looks[phase];
    this.bow = approach(this.bow, isSinking || isWaking ? 1 : 0, isSinking ? 6 : 9, seconds);
    this.roar = approach(this.roar, isRoaring ? 1 : 0, isRoaring ? 14 : 6, seconds);
    this.gloat = approach(this.gloat, step === 'lost' ? 1 : 0, 5, seconds);
    this.peace = approach(this.peace, step === 'spared' ? 1 : 0, 3, seconds);
    this.collapse =
      step === 'won' ? progress(sinceStep, FALL_BEGINS_SECONDS, FALL_ENDS_SECONDS) ** 2 : 0;
    this.vigour = (1 - this.peace) * (1 - this.collapse);
  }

  private keepTime(state: BattleState, isCalm: boolean): void {
    const clock = this.step === 'dodge' ? toSeconds(state.wave.clock) : this.time;
    const phase = ((clock * this.manner.bpm) / 60) % 1;
    const nod = Math.max((1 - phase) ** 3, smoothstep(phase, 0.8, 1));
    this.beat = isCalm ? 0 : nod * this.vigour;
  }

  private wantedMouth(): number {
    const { step, time } = this;
    const hasLine = step === 'intro' || step === 'cue' || step === 'talk' || step === 'spared';
    const isSpeaking = hasLine && this.sinceStep < SPEECH_SECONDS;
    this.speech = isSpeaking ? 0.45 + waver(time, 3.4, 0) * 0.45 : 0;
    const laugh = step === 'lost' ? this.gloat * (0.65 + Math.sin(time * 24) * 0.35) : 0;
    const snarl = (0.78 + this.look.frenzy * 0.14 + this.beat * 0.1) * this.vigour;
    return Math.max(
      this.speech,
      laugh,
      isSpeaking ? 0 : snarl,
      this.shout * 1.15,
      this.roar * 1.25,
      this.flinch,
    );
  }
}
