import './rewards.css';
import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { faBolt } from '@fortawesome/free-solid-svg-icons/faBolt';
import { faDice } from '@fortawesome/free-solid-svg-icons/faDice';
import { faGem } from '@fortawesome/free-solid-svg-icons/faGem';
import { faHeart } from '@fortawesome/free-solid-svg-icons/faHeart';
import { faShieldHalved } from '@fortawesome/free-solid-svg-icons/faShieldHalved';
import { faStar } from '@fortawesome/free-solid-svg-icons/faStar';
import { faWind } from '@fortawesome/free-solid-svg-icons/faWind';
import type { Profile } from '../../../../game/profile/profile';
import { type Fighter, specialPower } from '../../../../game/run/fighter';
import { rerollObstacle, rerollOffer, takeChoice } from '../../../../game/run/progress/progress';
import type { Offer } from '../../../../game/run/progress/run-section';
import {
  type Choice,
  GAIN_PER_RANK,
  isChoice,
  PURSE_SHARDS,
  RANK_LIMITS,
  ranksOf,
  rerollCost,
  upgradedStats,
} from '../../../../game/run/rules/upgrades';
import { PALETTE } from '../../../engine/graphics/palette';
import { useApp } from '../../../ui/app';
import { Icon } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { RUN_CUES } from '../sound/cues';
import { Showcase } from './showcase';

const CARDS: Record<Choice, { title: string; hint: string; icon: IconDefinition; colour: string }> =
  {
    hp: { title: '+HP max', hint: 'Outlast more hits', icon: faHeart, colour: PALETTE.mint },
    atk: {
      title: '+ATK',
      hint: 'Every strike lands harder',
      icon: faBolt,
      colour: PALETTE.magenta,
    },
    def: {
      title: '+DEF',
      hint: 'Every bullet hurts less',
      icon: faShieldHalved,
      colour: PALETTE.blue,
    },
    spd: { title: '+Soul Speed', hint: 'Reach the gap sooner', icon: faWind, colour: PALETTE.cyan },
    special: { title: '+Special', hint: '', icon: faStar, colour: PALETTE.gold },
    purse: {
      title: 'Purse of Shards',
      hint: 'The rest is mastered',
      icon: faGem,
      colour: PALETTE.violet,
    },
  };

function beforeAndAfter(choice: Choice, fighter: Fighter, profile: Profile): (string | number)[] {
  if (choice === 'purse') return [profile.shards, profile.shards + PURSE_SHARDS];
  const ranks = ranksOf(profile, fighter.id);
  const { special } = fighter;
  if (choice === 'special') {
    return [0, 1].map((more) => special.power.format(specialPower(special, ranks.special + more)));
  }
  const before = upgradedStats(fighter.stats, ranks)[choice];
  return [before, before + GAIN_PER_RANK[choice]];
}

function UpgradeCard({ choice, fighter }: { choice: Choice; fighter: Fighter }) {
  const { saves, mixer } = useApp();
  const { profile } = saves.save;
  const { title, hint, icon, colour } = CARDS[choice];
  const [before, after] = beforeAndAfter(choice, fighter, profile);
  const limit = choice === 'purse' ? Infinity : RANK_LIMITS[choice];
  const rank = choice === 'purse' ? 0 : ranksOf(profile, fighter.id)[choice] + 1;
  const take = () => {
    mixer.play(RUN_CUES.upgrade);
    saves.update((save) => takeChoice(save, choice));
  };
  return (
    <button
      type="button"
      class="upgrade panel selectable"
      style={{ '--accent': colour }}
      onClick={take}
    >
      <span class="badge">
        <Icon of={icon} />
      </span>
      <strong>{title}</strong>{' '}
      <span class="tagline">
        {choice === 'special' ? `${fighter.special.name}: ${fighter.special.power.label}` : hint}
        {limit < Infinity && ` • Rank ${rank} of ${limit}`}
      </span>{' '}
      <span class="change">
        {before} → <b>{after}</b>
      </span>
    </button>
  );
}

function RerollButton({ offer }: { offer: Offer }) {
  const { saves } = useApp();
  const obstacle = rerollObstacle(saves.save.profile, offer);
  const reasons = { shards: 'Not enough Shards', choices: 'Nothing else to offer' };
  return (
    <button
      type="button"
      class="reroll panel selectable"
      aria-disabled={obstacle !== null}
      onClick={() => saves.update(rerollOffer)}
    >
      <Icon of={faDice} />
      <b>Reroll — {rerollCost(offer.rerolls)} Shards</b>{' '}
      {obstacle && <span class="tagline">{reasons[obstacle]}</span>}
    </button>
  );
}

export function UpgradeScreen({
  fighter,
  offer,
  onBack,
}: {
  fighter: Fighter;
  offer: Offer;
  onBack(): void;
}) {
  const { profile } = useApp().saves.save;
  const { xp, shards, levels } = offer.reward;
  return (
    <Screen name="run/upgrade" class="split" onBack={onBack}>
      <section class="rewards" data-list>
        <p class="spoils">
          <span>+{xp} XP</span> <span>+{shards} Shards</span>{' '}
          {levels > 0 && <span class="level-up">Level {profile.level}!</span>}
        </p>
        <h2 class="heading">Choose an upgrade for {fighter.name}</h2>
        {offer.choices.filter(isChoice).map((choice) => (
          <UpgradeCard key={`${offer.rerolls} ${choice}`} choice={choice} fighter={fighter} />
        ))}
        <RerollButton offer={offer} />
      </section>
      <Showcase fighter={fighter} ranks={ranksOf(profile, fighter.id)} clip="cheer" />
    </Screen>
  );
}
