import './shrine.css';
import type { ButtonHTMLAttributes } from 'preact';
import { describeRelic, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { RelicIcon } from '../relics/relic-icon';
import { hueOf } from '../relics/relic-looks';
import { RelicCaption } from './caption';
import { lightOf } from './light';
import { Motes } from './motes';
import { offerPicture } from './pictures';

interface ShrineProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  held: HeldRelic;
  isShown: boolean;
}

export function Shrine({ held, isShown, ...button }: ShrineProps) {
  const { family } = relicById(held.id);
  return (
    <button
      {...button}
      type="button"
      class="shrine"
      style={{ '--hue': hueOf(held.id), '--letters': describeRelic(held).length }}
      data-shown={isShown}
      data-tempered={held.isTempered}
    >
      <span class="shrine-light" style={{ '--hue': lightOf(held.id) }} />
      <span class="shrine-body">
        <img class="shrine-reflection" src={offerPicture(`shrine-${family}`)} alt="" />
        <img class="shrine-stone" src={offerPicture(`shrine-${family}-dim`)} alt="" />
        <img class="shrine-stone lit" src={offerPicture(`shrine-${family}`)} alt="" />
        {held.isTempered && (
          <img class="shrine-stone" src={offerPicture('tempered-chains')} alt="" />
        )}
        <span class="shrine-relic">
          {isShown && <span class="aureole" />}
          <span class="offer-float">
            <RelicIcon id={held.id} />
          </span>
        </span>
        {isShown && <Motes />}
        <RelicCaption held={held} />
      </span>
      <span class="thread-source" />
    </button>
  );
}
