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

const LIMIT = 16;
const GRADE_NAMES = { perfect: 'Perfect', good: 'Good', miss: 'Miss' };
const BLOW_SPOT: Point = { x: -2.9, y: 5.9 };
const PULSE_MILLISECONDS = 420;
/** A relic that acts on every graze shows its icon no oftener than this. */
const ICON_GAP_TICKS = 40;

class PopUps {
  private readonly iconTicks = new Map<string, number>();

  constructor(
    private readonly layer: HTMLElement,
    private readonly comfort: { readonly reducesMotion: boolean },
  ) {}

  react(event: BattleEvent, battle: Battle): void {
    if (event.kind === 'struck') this.showBlow(event.result);
    else if (event.kind === 'reflected' && event.damage > 0)
      this.add(
        'chip',
        { x: FOE_HEART.x + spread(1.8), y: FOE_HEART.y + spread(0.5) },
        `${event.damage}`,
      );
    else if (event.kind === 'hit' && event.damage > 0) this.tally('hurt', `−${event.damage}`);
    else if (event.kind === 'healed') this.tally('healed', `+${event.amount}`);
    else if (event.kind === 'survived') this.tally('healed', 'Survived');
    else if (event.kind === 'darePassed') this.add('verdict', { x: 0, y: 4.3 }, 'Dare passed');
    else if (event.kind === 'dareFailed')
      this.add('verdict failed', { x: 0, y: 4.3 }, 'Dare failed');
    else if (event.kind === 'grazed') this.sendSpark(event.at);
    else if (event.kind === 'pipFilled')
      this.pulse(`.resolve-pips i:nth-of-type(${event.pips})`, 1.7);
    else if (event.kind === 'relicActed') this.showRelic(event.relicId, event.at, battle);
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

  private showRelic(id: string, at: Point, { state }: Battle): void {
    this.pulse(`[data-relic="${id}"]`, 1.55);
    if (state.tick - (this.iconTicks.get(id) ?? -Infinity) < ICON_GAP_TICKS) return;
    const abreast = [...this.iconTicks.values()].filter((tick) => tick === state.tick).length;
    this.iconTicks.set(id, state.tick);
    const isInWave = state.step.kind === 'dodge';
    // Between waves there is no bullet to hide, so it is shown large, in a row with any others.
    const spot = isInWave
      ? { x: at.x + abreast * 0.5, y: at.y + 0.7 }
      : { x: -4.2 + abreast * 1.1, y: -2.3 };
    this.add(isInWave ? 'acted' : 'acted large', spot).style.backgroundImage =
      `url("${relicPicture(id)}")`;
  }
}

/** Gives the ref of the layer that they appear in. */
export function usePopUps(feed: Feed<Battle, BattleEvent>) {
  const { settings } = useApp();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popUps = new PopUps(layer.current as HTMLElement, settings);
    return feed.ticked.on((events) => {
      for (let index = 0; index < events.length; index++) popUps.react(events[index], feed.state);
    });
  }, [feed]);
  return layer;
}
