import { Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { ANIMATION_NAMES } from '../../renderer/engine/figures/animation-state';
import { PLAIN_LOOK } from '../../renderer/engine/figures/figure';
import { clipLabel, matchClip } from '../../renderer/engine/figures/imported/clip-match';
import { bodyBox } from '../../renderer/engine/figures/imported/fit';
import { loadModel } from '../../renderer/engine/figures/imported/model';
import { ModelFigure } from '../../renderer/engine/figures/imported/model-figure';
import { Toon } from '../../renderer/engine/graphics/toon';
import { GlbWriter } from '../../tools/drive/workshop/glb';
import { MESHY_CLIPS, mannequin } from '../../tools/drive/workshop/mannequin';
import { fbxPillar } from '../support/fbx';

/** Node cannot decode an image. */
const plain = (changes) =>
  mannequin((document, glb) => ({
    materials: [{}],
    ...(typeof changes === 'function' ? changes(document, glb) : changes),
  }));
const turned =
  (rotation) =>
  ({ nodes, scenes }) => ({
    nodes: [...nodes, { rotation, children: scenes[0].nodes }],
    scenes: [{ nodes: [nodes.length] }],
  });
/** In the idle alone. */
const keyedOnHips =
  (path, value) =>
  ({ animations: [idle] }, glb) => {
    const output = glb.accessor('VEC3', Float32Array.from([...value, ...value]));
    const sampler =
      idle.samplers.push({ output, input: glb.accessor('SCALAR', Float32Array.of(0, 1)) }) - 1;
    idle.channels.push({ sampler, target: { node: 0, path } });
  };
const matches = (clips, choices) =>
  Object.fromEntries(
    ANIMATION_NAMES.map((animation) => [
      animation,
      clipLabel(matchClip(animation, clips, choices).clip),
    ]),
  );

describe('clips', () => {
  const MESHY = {
    idle: 'Idle',
    stance: 'Combat_Stance',
    walk: 'Walking',
    run: 'Run_02',
    light: 'Left_Slash',
    followUp: 'Double_Combo_Attack',
    heavy: 'Sword_Judgment',
    ability: 'Triple_Combo_Attack',
    guard: 'Block1',
    absorb: 'Two_Handed_Parry',
    parry: 'Sword_Parry',
    dodge: 'Run_02',
    aim: 'Block1',
    shoot: 'Left_Slash',
    flinch: 'BeHit_FlyUp',
    fall: 'BeHit_FlyUp',
    rise: 'BeHit_FlyUp',
    dying: 'Dying',
    dead: 'Dead',
    cheer: 'Idle',
  };

  test('a model with Meshy’s names has a clip for every action, without help', async () => {
    expect(matches([...(await loadModel(plain())).clips.keys()])).toEqual(MESHY);
  });

  test('case and an armature’s prefix do not matter', () => {
    const shouted = Object.keys(MESHY_CLIPS).map((name) => `Armature|${name.toUpperCase()}`);
    expect(Object.values(matches(shouted))).toEqual(
      Object.values(MESHY).map((name) => name.toUpperCase()),
    );
  });

  test.each([
    ['run', ['Idle', 'Armature|Run|baselayer.001']],
    ['idle', ['Wiggle', 'Idle|mixamo.com']],
    ['run', ['Idle', 'FastRun']],
    ['dodge', ['Idle', 'ForwardRoll']],
    ['followUp', ['Attack1', 'Attack2']],
    ['idle', ['Sword And Shield Block Idle', 'Sword And Shield Idle']],
    ['walk', ['Walking Backwards', 'Walk Forward']],
    ['flinch', ['Idle', 'Sword And Shield Impact']],
  ])('%s takes the last of %s', (animation, clips) => {
    expect(matchClip(animation, clips)).toEqual({ clip: clips[1], of: animation });
  });

  test.each([1, 2, 7, 10])('Block%i alone is the block', (number) => {
    expect(matches(['Idle', `Block${number}`])).toMatchObject({
      guard: `Block${number}`,
      parry: `Block${number}`,
    });
  });

  test('an action without one borrows from a near one, and the player’s choice comes first', () => {
    const clips = ['Wiggle', 'Idle', 'Walking', 'Left_Slash'];
    expect(matches(clips)).toMatchObject({ run: 'Walking', ability: 'Left_Slash', dead: 'Idle' });
    expect(matches(clips, { heavy: 'Wiggle', walk: 'Gone' })).toMatchObject({
      heavy: 'Wiggle',
      ability: 'Wiggle',
      walk: 'Walking',
    });
    expect(matches(['mixamo.com']).parry).toBe('mixamo.com');
    expect(matchClip('idle', [])).toBeNull();
  });
});

describe('a figure', () => {
  const TIMING = { startUp: 30, active: 3, recovery: 7 };
  const POSED = { place: { at: [4, 0.5, -2] } };
  const figureOf = (model) => new ModelFigure(model, { clips: {}, props: {} }, new Toon(), null);
  const act = (figure, name, changes = {}, seconds = 0.3) => {
    figure.show(POSED, PLAIN_LOOK, seconds, [0, 0, 0], {
      name,
      yaw: 0,
      speed: 0,
      timing: null,
      tick: 0,
      ...changes,
    });
    const bone = (boneName) => figure.body.getObjectByName(boneName);
    return { arm: bone('RightArm').rotation.x, hips: bone('Hips').getWorldPosition(new Vector3()) };
  };

  test.each([
    ['a GLB in centimetres', plain()],
    ['one with z up', plain(turned([Math.SQRT1_2, 0, 0, Math.SQRT1_2]))],
    ['one whose idle enlarges it', plain(keyedOnHips('scale', [1.2, 1.2, 1.2]))],
    ['an FBX 363 units tall', Buffer.from(fbxPillar())],
  ])('%s stands 1.8 m tall on the floor', async (_, bytes) => {
    const figure = figureOf(await loadModel(bytes));
    figure.show(POSED, PLAIN_LOOK, 0, [0, 0, 0], {
      name: 'idle',
      yaw: 1,
      speed: 0,
      timing: null,
      tick: 0,
    });
    const { min, max } = bodyBox(figure.body);
    expect(min.y).toBeCloseTo(0.5, 3);
    expect(max.y).toBeCloseTo(2.3, 3);
  });

  test('one that faces away is turned round', async () => {
    const { root } = await loadModel(plain(turned([0, 1, 0, 0])));
    expect(root.getObjectByName('LeftHand').getWorldPosition(new Vector3()).x).toBeGreaterThan(0.2);
  });

  test('clips that were made on another floor than the idle are brought to it', async () => {
    const figure = figureOf(await loadModel(plain(keyedOnHips('translation', [0, 130, 0]))));
    for (const name of ['idle', 'stance']) {
      act(figure, name);
      expect(bodyBox(figure.body).min.y).toBeCloseTo(0.5, 2);
    }
  });

  test('one whose parts have no names still moves', async () => {
    const unnamed = ({ nodes }) => ({ nodes: nodes.map(({ name, ...node }) => node) });
    const figure = figureOf(await loadModel(plain(unnamed)));
    const fallen = { name: 'dying', yaw: 0, speed: 0, timing: TIMING, tick: 40 };
    figure.show(POSED, PLAIN_LOOK, 1, [0, 0, 0], fallen);
    expect(bodyBox(figure.body).max.y).toBeLessThan(1.2);
  });

  test('a flinch does not fall, and the dead do not get up to fall again', async () => {
    const model = await loadModel(plain());
    const fitting = { clips: { dead: 'Armature|Dying|baselayer' }, props: {} };
    const figure = new ModelFigure(model, fitting, new Toon(), null);
    const timing = { startUp: 0, active: 0, recovery: 20 };
    for (const tick of [0, 10, 19])
      expect(act(figure, 'flinch', { timing, tick }).hips.y).toBeGreaterThan(1.2);
    expect(act(figure, 'dead', {}, 0.1).hips.y).toBeLessThan(0.8);
  });

  test('a clip that travels is held in place, and still falls', async () => {
    const figure = figureOf(await loadModel(plain()));
    for (const { hips } of [
      act(figure, 'run', { speed: 3.8 }),
      act(figure, 'dying', { timing: TIMING, tick: 40 }),
    ]) {
      expect(hips.x).toBeCloseTo(4, 4);
      expect(hips.z).toBeCloseTo(-2, 4);
    }
    expect(act(figure, 'dying', { timing: TIMING, tick: 40 }).hips.y).toBeLessThan(0.8);
  });

  test('an attack is stretched to its move, with its fastest part in the active ticks', async () => {
    const figure = figureOf(await loadModel(plain()));
    const arms = Array.from(
      { length: 41 },
      (_, tick) => act(figure, 'light', { timing: TIMING, tick }).arm,
    );
    expect([arms[0], arms[40]].map((angle) => angle.toFixed(3))).toEqual(['-0.900', '-0.900']);
    expect(arms[31]).toBeGreaterThan(-2.55);
    expect(arms[31]).toBeLessThan(-0.55);
    expect(arms[31]).toBeGreaterThan(arms[30]);
    expect(arms[24]).toBeLessThan(-2.2);
  });

  test('two copies of one model animate apart', async () => {
    const model = await loadModel(plain());
    const [one, other] = [figureOf(model), figureOf(model)];
    const raised = act(one, 'heavy', { timing: TIMING, tick: 22 }).arm;
    expect(act(other, 'idle').arm).toBeCloseTo(0);
    expect(one.body.getObjectByName('RightArm').rotation.x).toBe(raised);
    expect(raised).toBeLessThan(-2);
  });
});

function manyTriangles(count) {
  const glb = new GlbWriter();
  const primitive = {
    attributes: { POSITION: glb.accessor('VEC3', Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0)) },
    indices: glb.accessor(
      'SCALAR',
      Uint16Array.from({ length: 3000 }, (_, index) => index % 3),
    ),
  };
  const nodes = Array.from({ length: count / 1000 }, () => ({ mesh: 0 }));
  return glb.pack({
    nodes,
    scenes: [{ nodes: [...nodes.keys()] }],
    meshes: [{ primitives: [primitive] }],
  });
}

const binaryFbx = (version) =>
  Buffer.concat([
    Buffer.from('Kaydara FBX Binary  \0\x1a\0'),
    Buffer.from(Uint32Array.of(version).buffer),
    Buffer.alloc(300, 7),
  ]);

test.each([
  ['it is FBX 6.1, which is too old. Export it as FBX 7 or GLB', fbxPillar({ version: 6100 })],
  ['it is FBX 6.1, which is too old', binaryFbx(6100)],
  ['it is damaged or cut short', binaryFbx(7400)],
  ['it is not an FBX or GLB model', 'Dear diary'],
  ['it is empty', ''],
  ['it is cut short', plain().subarray(0, 5000)],
  ['it has no mesh', plain({ scenes: [{ nodes: [0] }] })],
  ['it uses Draco compression', plain({ extensionsRequired: ['KHR_draco_mesh_compression'] })],
  ['it has 301,000 triangles, and the limit is 300,000', manyTriangles(301_000)],
  ['it has far too many triangles', plain({ accessors: [{ count: 2e9 }] })],
  ['its mesh is in another file', plain({ buffers: [{ uri: 'https://soulshift.example/a.bin' }] })],
  ['its mesh is in another file', plain({ buffers: [{ uri: '../beside.bin' }] })],
])('a file is refused, and nothing is fetched: %s', async (cause, content) => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network'));
  await expect(loadModel(Buffer.from(content))).rejects.toThrow(cause);
  expect(fetched).not.toHaveBeenCalled();
  fetched.mockRestore();
});

test('a model at the limit loads, with notes on what it lacks', async () => {
  expect(await loadModel(manyTriangles(300_000))).toMatchObject({
    triangles: 300_000,
    notes: ['It has no skeleton.', expect.stringContaining('no clips')],
  });
});
