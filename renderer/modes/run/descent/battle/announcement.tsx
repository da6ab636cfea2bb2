import type { Hazard } from '../../../../../game/run/descent/act';
import type { ArtKind } from '../../../../../game/run/descent/art';
import type { Battle } from '../../../../../game/run/descent/battle';
import { findStray } from '../../../../../game/run/descent/content/strays/catalogue';
import { progressOf } from '../../../../../game/run/descent/progress/progress';
import { dareOf } from '../../../../../game/run/descent/rules/dares';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import { useApp } from '../../../../ui/app';
import { useControlLabels } from '../../../../ui/help-line';
import { RUN_HELP } from '../../input/controls';
import { SHIFT_LOOKS } from '../../scene/shift-looks';
import { allowedHitsOf, isOver } from './standing';
import { WithKeys } from './with-keys';

interface Words {
  readonly above?: string;
  readonly title?: string;
  readonly below?: string;
  readonly hazard?: Hazard;
  /** What to do. A control's name is in square brackets. */
  readonly prompt?: string;
  readonly colour?: string;
}

type Controls = ReturnType<typeof useControlLabels>;

const INSTRUCTIONS: Record<ArtKind, (controls: Controls) => string> = {
  charge: ({ confirm }) => `Hold [${confirm}], and let go on the gold.`,
  beats: ({ confirm }) => `Press [${confirm}] as each ring closes.`,
  mark: ({ move }) => `Stay in the ring with [${move}].`,
  arrows: ({ move }) => `Push each way in turn with [${move}].`,
  gather: ({ move }) => `Gather them all with [${move}].`,
  cross: ({ confirm }) => `Press [${confirm}] to stop each line on the gold.`,
};

/** Where the battle is: its act, its floor and any Depth. */
function whereabouts({ act, boss, setup }: Battle, floor: number): string {
  const stair = boss ? 'The last stair' : `Floor ${floor}`;
  return [act.name, stair, ...(setup.depth > 0 ? [`Depth ${setup.depth}`] : [])].join(' · ');
}

function trialTerms(allowed: number): string {
  if (allowed === 0) return 'Let nothing hit you.';
  return allowed === 1 ? 'Take one hit at most.' : `Take ${allowed} hits at most.`;
}

function opening(battle: Battle, floor: number, { confirm }: Controls): Words {
  const { setup, enemy, act } = battle;
  const words = { above: whereabouts(battle, floor), prompt: `Press [${confirm}] to begin.` };
  if (setup.kind === 'trial')
    return { ...words, title: patternOf(battle).name, below: trialTerms(allowedHitsOf(battle)) };
  const hazard = setup.hasHazard ? act.hazard : undefined;
  return { ...words, title: enemy.fighter.name, below: enemy.fighter.tagline, hazard };
}

function cueing(battle: Battle, { confirm }: Controls, wavesMet: readonly string[]): Words {
  const { id, name, shift, rule } = patternOf(battle);
  if (findStray(id)) {
    const isNew = battle.state.turn === 1 && !wavesMet.includes(id);
    const above = isNew ? 'A new stray wave' : 'A stray wave';
    return { above, title: name, prompt: rule, colour: 'var(--gold)' };
  }
  if (!shift) return { title: name, prompt: rule, colour: 'var(--violet)' };
  const look = SHIFT_LOOKS[shift];
  const words = { above: name, title: look.name, below: look.hint, colour: look.colour };
  if (battle.state.step.kind === 'cue') return words;
  return { ...words, above: 'Soul shift', prompt: `Try it, then press [${confirm}].` };
}

function ending(battle: Battle, { confirm }: Controls): Words {
  const { setup, state } = battle;
  const prompt = isOver(battle) ? `Press [${confirm}] to go on.` : undefined;
  if (state.step.kind === 'lost') return { title: 'You fell', prompt, colour: '#ff3b4e' };
  if (state.step.kind === 'spared') return { title: 'Spared', prompt, colour: 'var(--mint)' };
  if (setup.kind !== 'trial') return { title: 'Victory', prompt, colour: 'var(--gold)' };
  return state.wave.hits > allowedHitsOf(battle)
    ? { title: 'Failed', prompt, colour: '#ff3b4e' }
    : { title: 'Passed', prompt, colour: 'var(--mint)' };
}

function wordsOf(
  battle: Battle,
  floor: number,
  controls: Controls,
  wavesMet: readonly string[],
): Words {
  const { art, boss, state } = battle;
  const { step } = state;
  switch (step.kind) {
    case 'intro':
      return opening(battle, floor, controls);
    case 'lesson':
    case 'cue':
      return cueing(battle, controls, wavesMet);
    case 'aim':
      return step.cursors > 1
        ? { prompt: `Press [${controls.confirm}] as each cursor meets the gold.` }
        : { prompt: `Press [${controls.confirm}] on the gold.` };
    case 'art':
      return { above: art.name, prompt: INSTRUCTIONS[art.kind](controls), colour: 'var(--accent)' };
    case 'talk': {
      const prompt = `Press [${controls.confirm}] when you are ready.`;
      return { above: 'The dare', title: dareOf(battle).goal, prompt, colour: 'var(--mint)' };
    }
    case 'phaseShift':
      return { above: `Phase ${state.bossPhase + 1}`, title: boss?.phases[state.bossPhase].name };
    case 'won':
    case 'spared':
    case 'lost':
      return ending(battle, controls);
    default:
      return {};
  }
}

/** The words in the arena. There are none during a wave. */
export function Announcement({ battle, floor }: { battle: Battle; floor: number }) {
  const controls = useControlLabels(RUN_HELP);
  const { wavesMet } = progressOf(useApp().saves.save);
  const { above, title, below, hazard, prompt, colour } = wordsOf(
    battle,
    floor,
    controls,
    wavesMet,
  );
  return (
    <div class="announcement" style={{ '--hue': colour }} aria-live="polite">
      {(above || title) && (
        <header key={`${above} ${title}`} style={{ '--letters': title?.length }}>
          {above && <p class="eyebrow">{above}</p>}
          {title && <h2>{title}</h2>}
          {below && <p>{below}</p>}
        </header>
      )}
      {hazard && (
        <p class="hazard-notice">
          <b class="eyebrow">Hazard · {hazard.name}</b>
          {hazard.rule}
        </p>
      )}
      {prompt && (
        <p key={prompt} class="arena-prompt">
          <WithKeys>{prompt}</WithKeys>
        </p>
      )}
    </div>
  );
}
