// Numbers, icons and sparks that come and go. Each is an element that CSS animates and then removes.

import './pop-ups.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { StrikeResult } from '../../../../../game/run/events';
import { spread } from '../../../../engine/effects/scatter';
import type { Feed } from '../../../../engine/fight/presenter';
import { useApp } from '../../../../ui/app';
import { relicPicture } from '../relics/relic-icon';
import { FOE_HEART } from '../scene/layout';
import type { Chores } from './chores';

const SHOWN: readonly BattleEvent['kind'][] = [
  'struck',
  'reflected',
  'hit',
  'healed',
  'survived',
  'darePassed',
  'dareFailed',
  'grazed',
  'pipFilled',
  'relicActed',
];
const LIMIT = 16;
const GRADE_NAMES = { perfect: 'Perfect', good: 'Good', miss: 'Miss' };
/** These two are clear of the foe's face, and of what it says. */
const CHIP_SPOT: Point = { x: 2.9, y: 6.7 };
const BLOW_SPOT: Point = { x: 3.1, y: 5.9 };
const PULSE_MILLISECONDS = 420;
const ACTED_ROW = { x: -4.2, y: -2.3, gap: 1.1 };

class PopUps {
  constructor(
    private readonly layer: HTMLElement,
    private readonly comfort: { readonly reducesMotion: boolean },
  ) {}

  react(event: BattleEvent, battle: Battle): void {
    if (event.kind === 'struck') this.showBlow(event.result);
    else if (event.kind === 'reflected' && event.damage > 0)
      this.add(
        'chip',
        { x: CHIP_SPOT.x + spread(0.4), y: CHIP_SPOT.y + spread(0.4) },
        `${event.damage}`,
      );
    else if (event.kind === 'hit' && event.damage > 0) this.tally('hurt', `−${event.damage}`);
    else if (event.kind === 'healed') this.tally('healed', `+${event.amount}`);
    else if (event.kind === 'survived') this.tally('healed', 'Survived');
    else if (event.kind === 'darePassed') this.add('verdict', BLOW_SPOT, 'Dare passed');
    else if (event.kind === 'dareFailed') this.add('verdict failed', BLOW_SPOT, 'Dare failed');
    else if (event.kind === 'grazed') this.sendSpark(event.at);
    else if (event.kind === 'pipFilled')
      this.pulse(`.resolve-pips i:nth-of-type(${event.pips})`, 1.7);
    else if (event.kind === 'relicActed') this.showRelic(event.relicId, battle);
  }

  private find(selector: string): HTMLElement | null | undefined {
    return this.layer.closest('main')?.querySelector<HTMLElement>(selector);
  }

  private add(kind: string, { x, y }: Point, text = ''): HTMLElement {
    const element = Object.assign(document.createElement('b'), {
      className: kind,
      textContent: text,
    });
    element.style.cssText = `--x: ${x}; --y: ${y}`;
    element.onanimationend = () => element.remove();
    if (this.layer.childElementCount >= LIMIT) this.layer.firstElementChild?.remove();
    return this.layer.appendChild(element);
  }

  /** Tells an element's animation where a part of the HUD is. */
  private aimAt(element: HTMLElement, selector: string): void {
    const target = this.find(selector)?.getBoundingClientRect();
    if (!target) return;
    const { left, top } = this.layer.getBoundingClientRect();
    element.style.setProperty('--to-x', `${target.left + target.width / 2 - left}px`);
    element.style.setProperty('--to-y', `${target.top + target.height / 2 - top}px`);
  }

  private pulse(selector: string, scale: number): void {
    const from = this.comfort.reducesMotion ? { opacity: 0.4 } : { scale };
    this.find(selector)?.animate([{ ...from, offset: 0 }], {
      duration: PULSE_MILLISECONDS,
      easing: 'ease-out',
    });
  }

  private tally(kind: string, text: string): void {
    this.aimAt(this.add(`tally ${kind}`, FOE_HEART, text), '.status-health');
    this.pulse('.status-health strong', 1.5);
  }

  private sendSpark(from: Point): void {
    if (!this.comfort.reducesMotion) this.aimAt(this.add('spark', from), '.resolve-pips');
  }

  private showBlow({ grade, damage, critical, followUps }: StrikeResult): void {
    const blow = this.add(`blow-dealt ${grade}`, BLOW_SPOT, `${damage}`);
    blow.dataset.grade = critical ? 'Perfect crit' : GRADE_NAMES[grade];
    blow.dataset.more = followUps.map((hit) => `+${hit}`).join(' ');
  }

  /** Its icon pops in the tray. Between waves there is no bullet to hide, so it is shown large too. */
  private showRelic(id: string, { state }: Battle): void {
    this.pulse(`[data-relic="${id}"]`, 1.22);
    if (state.step.kind === 'dodge') return;
    const abreast = this.layer.querySelectorAll('.acted').length;
    const icon = this.add('acted', { x: ACTED_ROW.x + abreast * ACTED_ROW.gap, y: ACTED_ROW.y });
    icon.style.backgroundImage = `url("${relicPicture(id)}")`;
  }
}

/** Gives the ref of the layer that they appear in. */
export function usePopUps(feed: Feed<Battle, BattleEvent>, chores: Chores) {
  const { settings } = useApp();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popUps = new PopUps(layer.current as HTMLElement, settings);
    return feed.ticked.on((events) => {
      for (const event of events) {
        const name = event.kind === 'relicActed' ? event.relicId : event.kind;
        if (SHOWN.includes(event.kind)) chores.add(name, () => popUps.react(event, feed.state));
      }
    });
  }, [feed]);
  return layer;
}
