import { lerp, type Point } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import { foeById } from '../../../../../game/run/descent/content/bestiary';
import { allyAtHand } from '../../../../../game/run/descent/rules/allies';
import { Sparks } from '../../../../engine/effects/flat-sparks';
import type { FlatView } from '../../../../engine/graphics/flat-view';
import { COLOURS, rgb } from '../../../../engine/graphics/palette';
import { Puppet } from '../../puppet/puppet';
import { approach } from '../stage/motion';
import { GLYPH, Glyphs, glyph } from './glyphs';
import { allySpotIn } from './layout';
import { RELIC_EFFECTS, ringOut } from './relic-effects';

const NIGHT = rgb('#06141a');
/** Of the way in or out, a second. */
const ARRIVAL_RATE = 9;
const LEAST_PRESENCE = 0.02;
/** As shares of the ally's size. */
const NIMBUS = { radius: 0.5, glow: 0.95 };
const HAND = { x: -0.26, y: -0.08 };
/** In units, and in seconds. */
const BOLT = { width: 0.035, seconds: 0.3, burst: 0.55 };

/** A spared foe, on the player's side for one wave of a boss. It brings its own dark to stand against. */
export class Ally {
  /** Under its figure. */
  readonly nimbus: Glyphs;
  private readonly puppets: ReadonlyMap<string, Puppet>;
  private readonly bolts = new Sparks();
  private readonly placement = { x: 0.5, y: 0.5, size: 0.5, pixels: 0.5, facing: -1 as const };
  private puppet: Puppet | undefined;
  private presence = 0;

  /** Its bolts are drawn in `air`. */
  constructor(
    private readonly flat: FlatView,
    private readonly air: Glyphs,
    { boss, setup }: Battle,
  ) {
    const ids = boss ? setup.allies : [];
    this.nimbus = new Glyphs(flat.pixel);
    this.puppets = new Map(ids.map((id) => [id, new Puppet(foeById(id).fighter)]));
    for (const { mesh } of this.puppets.values()) mesh.visible = false;
  }

  get meshes() {
    return [this.nimbus.mesh, ...Array.from(this.puppets.values(), ({ mesh }) => mesh)];
  }

  react(event: BattleEvent): void {
    if (event.kind === 'allyJoined') this.puppets.get(event.foeId)?.animator.play('greet');
    else if (event.kind === 'allyShot') this.shoot(event.at);
    else if (event.kind === 'waveEnded') this.puppet?.animator.play('bow');
  }

  /** `isCrowded` if a thumb's controls may have its usual spot. */
  draw(battle: Battle, isCrowded: boolean, seconds: number, isCalm: boolean): void {
    const wanted = this.puppets.get(allyAtHand(battle) ?? '');
    if (wanted && wanted !== this.puppet) {
      if (this.puppet) this.puppet.mesh.visible = false;
      this.puppet = wanted;
    }
    const target = wanted ? 1 : 0;
    this.presence = isCalm ? target : approach(this.presence, target, ARRIVAL_RATE, seconds);
    const { puppet, nimbus } = this;
    const isSeen = this.presence > LEAST_PRESENCE;
    nimbus.mesh.visible = isSeen;
    if (!puppet) return;
    puppet.mesh.visible = isSeen;
    this.bolts.draw(this.air, seconds);
    if (!isSeen) return;
    this.stand(isCrowded);
    puppet.place(this.placement);
    puppet.update(seconds, !isCalm);
    this.drawNimbus();
  }

  dispose(): void {
    this.nimbus.dispose();
    for (const puppet of this.puppets.values()) puppet.dispose();
  }

  /** It is painted once, at its full size, however small it is as it comes and goes. */
  private stand(isCrowded: boolean): void {
    const { flat, placement } = this;
    const spot = allySpotIn(flat.camera.right, isCrowded);
    placement.x = spot.x;
    placement.y = lerp(spot.y - spot.size / 2, spot.y, this.presence);
    placement.size = spot.size * this.presence;
    placement.pixels = spot.size / flat.pixel.value;
  }

  private drawNimbus(): void {
    const { nimbus } = this;
    const { x, y, size } = this.placement;
    nimbus.clear();
    nimbus.ink(COLOURS.mint, 0.5, 0).halo(x, y, size * NIMBUS.glow);
    nimbus.ink(NIGHT, 0.94, 0).put(GLYPH.DISC, x, y, size * NIMBUS.radius);
    nimbus.ink(COLOURS.mint, 0.45, 0).halo(x, y, size * NIMBUS.radius);
    nimbus.ink(COLOURS.mint).ring(x, y, size * NIMBUS.radius, 0.06);
  }

  /** The bullet is gone at once, so the bolt is a line that is there at once. */
  private shoot(at: Point): void {
    const { bolts, placement } = this;
    const hand = {
      x: placement.x + HAND.x * placement.size,
      y: placement.y + HAND.y * placement.size,
    };
    const [across, up] = [at.x - hand.x, at.y - hand.y];
    const style = glyph(GLYPH.BOX, COLOURS.mint, Math.hypot(across, up) / 2, BOLT.width);
    const middle = { x: hand.x + across / 2, y: hand.y + up / 2 };
    bolts.add({
      ...middle,
      style,
      heading: Math.atan2(up, across),
      seconds: BOLT.seconds,
      growth: 1,
    });
    RELIC_EFFECTS.glint(bolts, hand, COLOURS.mint, 0);
    RELIC_EFFECTS.glint(bolts, at, COLOURS.mint, 0);
    ringOut(bolts, at, COLOURS.mint, BOLT.burst);
    this.puppet?.animator.play('strike');
  }
}
