import { expect, it } from 'vitest';
import { MENU_THEME } from '../../renderer/engine/audio/menu-theme';
import { JOURNEY_THEMES } from '../../renderer/modes/journey/sound/themes';
import { DESCENT_THEMES } from '../../renderer/modes/run/descent/sound/themes';
import { FIGHT_THEMES } from '../../renderer/modes/run/sound/themes';

it.each(
  Object.entries({ menu: MENU_THEME, ...FIGHT_THEMES, ...DESCENT_THEMES, ...JOURNEY_THEMES }),
)('the %s theme is 16 whole bars of melody, bass and drums', (_, theme) => {
  expect(theme.bars.length).toBeGreaterThanOrEqual(16);
  for (const { melody } of theme.bars)
    expect(`${melody} `).toMatch(/^(([A-G][#b]?[3-6]|[-.]) ){8}$/);
  for (const part of ['bass', 'arpeggio', 'layer']) expect(theme[part]).toMatch(/^[.1-7]{16}$/);
  for (const part of ['drums', 'fill']) expect(theme[part]).toMatch(/^k[.ks]{15}$/);
});
