import './scene.css';
import type { ComponentChildren } from 'preact';
import { FighterStill } from '../parts/fighter-still';
import type { Cue, Piece, Pose, SceneLayout, Sway } from './scene-layout';

const PICTURES = import.meta.glob<string>('../baked/{events,rest}/*.webp', {
  eager: true,
  import: 'default',
});
const FIGHTER_UNITS = 176;
const MOTES = Array.from({ length: 14 }, (_, index) => index);

/** Puts an element that has the class `placed` at a box of the scene. */
export function placedAt([left, top, width, height]: Piece['box']) {
  return { '--left': left, '--top': top, '--width': width, '--height': height };
}

function swayStyle([left, top, width, height]: Piece['box'], sway: Sway) {
  const { pivot = [left + width / 2, top + height / 2], slide = [0, 0], swell = [0, 0] } = sway;
  return {
    transformOrigin: `${((pivot[0] - left) / width) * 100}% ${((pivot[1] - top) / height) * 100}%`,
    '--period': `${sway.seconds}s`,
    '--turn': `${sway.degrees ?? 0}deg`,
    '--slide-x': slide[0],
    '--slide-y': slide[1],
    '--swell-x': swell[0],
    '--swell-y': swell[1],
    '--fade': sway.fade ?? 0,
  };
}

function poseStyle({ slide = [0, 0], degrees = 0, scale = [1, 1] }: Pose = {}) {
  const [x, y] = slide.map((units) => `calc(${units} * var(--unit))`);
  return { transform: `translate(${x}, ${y}) rotate(${degrees}deg) scale(${scale})` };
}

function ScenePiece(props: { path: string; name: string; piece: Piece; cue?: Cue }) {
  const { path, name, piece, cue } = props;
  const { box, sway, poses, isShy, takenBy } = piece;
  const pose = cue && poses?.[cue.choiceId];
  const isGone = cue?.isTaken && cue.choiceId === takenBy;
  return (
    <img
      class="placed"
      data-piece={name}
      data-motion={sway && (sway.flickers ? 'flicker' : 'sway')}
      data-unseen={isGone || (isShy && !pose)}
      style={{
        ...placedAt(box),
        ...(sway && swayStyle(box, sway)),
        ...(poses && poseStyle(pose)),
      }}
      src={PICTURES[`../baked/${piece.picture ?? `${path}-${name}`}.webp`]}
      alt=""
    />
  );
}

interface SceneProps {
  /** What its pictures' paths start with, such as `events/well`. */
  path: string;
  layout: SceneLayout;
  fighterId: string;
  expression?: Parameters<typeof FighterStill>[0]['expression'];
  cue?: Cue;
  children?: ComponentChildren;
}

/** A living picture with the fighter in it. Its screen sets `--unit`, and says where it lies. */
export function Scene({ path, layout, fighterId, expression, cue, children }: SceneProps) {
  const [x, y] = layout.fighter;
  return (
    <div class="drawn-scene" style={{ '--light': layout.accent }}>
      {Object.entries(layout.pieces).map(([name, piece]) => (
        <ScenePiece key={name} path={path} name={name} piece={piece} cue={cue} />
      ))}
      <div
        class="placed"
        style={placedAt([x - FIGHTER_UNITS / 2, y - FIGHTER_UNITS, FIGHTER_UNITS, FIGHTER_UNITS])}
      >
        <FighterStill fighterId={fighterId} expression={expression} class="breathes" />
      </div>
      {MOTES.map((index) => (
        <i
          key={index}
          class="scene-mote"
          style={{ '--index': index, '--lane': (index * 5) % 14 }}
        />
      ))}
      {children}
    </div>
  );
}
