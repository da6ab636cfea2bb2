import type { Point } from '../../../../../game/core/maths';
import { isInsideArena } from '../../../../../game/run/arena';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { actOf } from '../../../../../game/run/descent/content/acts';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Grade, StrikeResult } from '../../../../../game/run/events';
import { Sparks, type Spray } from '../../../../engine/effects/flat-sparks';
import { spread } from '../../../../engine/effects/scatter';
import type { FlashGate } from '../../../../engine/graphics/comfort';
import { COLOURS, type Rgb, rgb } from '../../../../engine/graphics/palette';
import { FightEffects } from '../../scene/fight-effects';
import { SHIFT_LOOKS } from '../../scene/shift-looks';
import { FAMILY_LOOKS } from '../relics/family-looks';
import { ACT_LOOKS } from './act-looks';
import { Flights } from './flights';
import { GLYPH, type Glyphs, glyph } from './glyphs';
import { Grazes } from './grazes';
import { ART_LANDINGS, landStrike } from './landings';
import { FOE_HEART } from './layout';
import { GRADE_COLOURS, WARD } from './looks';
import { fanfare, RELIC_EFFECTS } from './relic-effects';

const FORCE: Record<Grade, number> = { perfect: 1, good: 0.7, miss: 0.3 };

const BLOCK: Spray = { colour: COLOURS.mint, count: 7, reach: 0.8, size: 0.16, seconds: 0.3 };

interface Wearer {
  readonly soul: Point;
  readonly chest: Point;
  readonly soulColour: Rgb;
  readonly accent: Rgb;
}

/** The battle's passing light. */
export class BattleEffects {
  /** Those that Play has too. */
  readonly common: FightEffects;
  /** On the floor, so that they never hide a bullet, and over everything. */
  private readonly low = new Sparks();
  private readonly high = new Sparks();
  private readonly ember: Rgb;
  private readonly flights: Flights;
  private readonly grazes: Grazes;
  /** Clearing the field only zeroes its count, so this many bullets can still be seen off. */
  private lastBulletCount = 0;

  constructor(
    private readonly under: Glyphs,
    private readonly over: Glyphs,
    private readonly wearer: Wearer,
    private readonly flashes: FlashGate,
    battle: Battle,
  ) {
    this.ember = ACT_LOOKS[actOf(battle.setup).id].embers.body;
    this.common = new FightEffects(wearer.soulColour, { player: wearer.chest, enemy: FOE_HEART });
    this.flights = new Flights(over);
    this.grazes = new Grazes(over);
  }

  react(event: BattleEvent, battle: Battle): void {
    if (event.kind === 'relicActed') {
      const colour = rgb(FAMILY_LOOKS[relicById(event.relicId).family].colour);
      const at = battle.state.step.kind === 'dodge' ? event.at : this.wearer.soul;
      RELIC_EFFECTS[event.look](this.low, at, colour, event.radius);
    } else if (event.kind === 'grazed') this.grazes.show(event.at, battle.state);
    else if ('at' in event) this.showContact(event);
    else this.showTurn(event, battle);
  }

  drawLow({ state }: Battle, seconds: number): void {
    this.lastBulletCount = state.bullets.count;
    this.low.draw(this.under, seconds);
  }

  drawHigh(seconds: number): void {
    this.high.draw(this.over, seconds);
    this.flights.draw(seconds);
    this.grazes.draw(this.wearer.soul, seconds);
  }

  /** What happens at one spot in the arena. */
  private showContact(event: Extract<BattleEvent, { at: Point }>): void {
    const { common, low } = this;
    const { kind, at } = event;
    if (kind === 'hit') common.hit(at, this.ember);
    else if (kind === 'blocked') common.sparks.spray(at, BLOCK);
    else if (kind === 'destroyed') common.dissolve(at, WARD);
    else if (kind === 'reflected') this.throwBack(at);
    else if (kind === 'shieldBroke') RELIC_EFFECTS.shards(low, at, WARD, 1.8);
    else if (kind === 'dareStep') RELIC_EFFECTS.glint(low, at, COLOURS.mint, 1.2);
    else if (event.kind === 'artStep') {
      const colour = GRADE_COLOURS[event.grade];
      RELIC_EFFECTS.glint(low, at, colour, 1.2);
      if (event.grade !== 'miss') common.sparks.spray(at, { colour, count: 14, reach: 1.7 });
    }
  }

  /** What happens to the soul, the fighter or the foe. */
  private showTurn(event: BattleEvent, battle: Battle): void {
    const { common, low, high } = this;
    const { soul, chest, soulColour } = this.wearer;
    const { step, wave } = battle.state;
    const { kind } = event;
    if (kind === 'waveEnded' || kind === 'lost') this.dissolveBullets(battle);
    if (event.kind === 'struck') this.land(event.result, battle);
    else if (event.kind === 'effectBegan')
      common.pulse(soul, soulColour, event.effect === 'slow' ? 14 : 2);
    else if (kind === 'pipFilled') RELIC_EFFECTS.glint(low, soul, COLOURS.gold, 0);
    else if (kind === 'darePassed') common.transform(soul, COLOURS.mint);
    else if (kind === 'survived') common.flourish(soul, COLOURS.gold);
    else if (kind === 'waveCued' && wave.shift)
      common.transform(soul, rgb(SHIFT_LOOKS[wave.shift].colour));
    else if (kind === 'phaseShifted') common.flourish(FOE_HEART, this.ember);
    else if (kind === 'spared') this.forgive();
    else if (kind === 'lost') common.shatter(soul);
    else if (kind === 'won')
      fanfare(high, battle.setup.kind === 'trial' ? soul : FOE_HEART, COLOURS.gold, 4.5);
    else if (kind === 'healed') {
      if (step.kind === 'mend') fanfare(low, { x: 0, y: 0 }, COLOURS.mint, 3);
      RELIC_EFFECTS.mend(high, chest, COLOURS.mint, 0);
      common.flourish(chest, COLOURS.mint);
    }
  }

  private land(result: StrikeResult, { art, state }: Battle): void {
    const { soul, accent } = this.wearer;
    const { high: sparks, flights, flashes } = this;
    const from = { ...soul };
    const landing = { sparks, flights, flashes, from, colour: accent, force: FORCE[result.grade] };
    this.common.strike(from, result);
    if (state.isArtLingering) ART_LANDINGS[art.motif](landing);
    else landStrike(landing);
  }

  private throwBack(from: Point): void {
    const style = glyph(GLYPH.STAR, WARD, 0.24);
    const seconds = 0.25;
    this.flights.add({ style, from, to: FOE_HEART, seconds, bow: spread(1) });
    this.high.add({ ...FOE_HEART, style, seconds, delay: seconds, growth: 4 });
  }

  private forgive(): void {
    for (let index = 0; index < 36; index++) {
      const style = glyph(
        GLYPH.STAR,
        index % 3 ? COLOURS.mint : COLOURS.white,
        0.14 + Math.random() * 0.2,
      );
      const at = { x: spread(4.6), y: 2 + spread(3.5) };
      this.high.add({
        ...at,
        style,
        heading: Math.PI / 2,
        travel: 2,
        seconds: 1.6,
        delay: index * 0.04,
      });
    }
    this.common.transform(this.wearer.soul, COLOURS.mint);
  }

  private dissolveBullets({ state: { bullets } }: Battle): void {
    for (let index = 0; index < this.lastBulletCount; index++) {
      const at = { x: bullets.x[index], y: bullets.y[index] };
      if (isInsideArena(at)) this.common.dissolve(at, this.ember);
    }
  }
}
