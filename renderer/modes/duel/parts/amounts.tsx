import { itemById } from '../../../../game/duel/content/items';
import type { Reward } from '../../../../game/duel/matchup';
import type { FighterView } from '../../../../game/duel/progress/api';
import { Glyph, glyphOf } from './glyph';

export function Amounts({ marks, shards, prizes = [] }: Partial<Reward> & Pick<Reward, 'marks'>) {
  const items = prizes.flatMap((id) => itemById(id) ?? []);
  return (
    <ul class="duel-amounts">
      <li>
        <Glyph name="marks" /> <b>{marks.toLocaleString('en')}</b> Marks
      </li>
      {shards !== undefined && (
        <li>
          <Glyph name="shards" /> <b>{shards.toLocaleString('en')}</b> Shards
        </li>
      )}
      {items.map((item) => (
        <li key={item.id}>
          <Glyph name={glyphOf(item)} /> <b>{item.name}</b>
        </li>
      ))}
    </ul>
  );
}

/** Who is signed in, and what they have to spend. Shards are the save's, and no fighter's. */
export function Masthead({ fighter }: { fighter: FighterView | null }) {
  return (
    <header class="duel-masthead">
      {fighter && <strong>{fighter.name}</strong>}
      {fighter && <Amounts marks={fighter.purse} />}
    </header>
  );
}
