import { deflateSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { disposeModel, loadModel } from '../../renderer/engine/figures/imported/model';
import { mannequin } from '../../tools/drive/workshop/mannequin';
import { fbxPillar } from '../support/fbx';
import { baseColour, blankPng, texturedModel } from '../support/textured-model';

const many = (count, item) => Array(count).fill(item);
/** A failure would otherwise print the whole model. */
const outcomeOf = (bytes) =>
  loadModel(bytes).then(
    () => 'It was accepted',
    (error) => error.message,
  );

describe('textures', () => {
  const close = vi.fn();
  const decode = vi.fn(async () => ({ close }));
  beforeEach(() => {
    vi.stubGlobal('self', globalThis).stubGlobal('createImageBitmap', decode).clearAllMocks();
  });
  afterEach(() => vi.unstubAllGlobals());

  const asAddress = () => ({
    images: [{ uri: `data:image/png;base64,${blankPng(16_384).toString('base64')}` }],
  });
  const sampledThreeWays = () => ({
    samplers: [10497, 33071, 33648].map((wrapS) => ({ wrapS })),
    textures: [0, 1, 2].map((sampler) => ({ source: 0, sampler })),
  });

  const inAll = (count) => `${count} megapixels of textures, and the limit is 512`;
  const IN_ONE = '256 megapixels in one texture, and the limit is 64';

  test.each([
    ['three of 16,384 px', inAll(768), () => texturedModel(many(3, 16_384))],
    ['33 of 4,096 px', inAll(528), () => texturedModel(many(33, 4096))],
    ['one in an address', IN_ONE, () => texturedModel([8], asAddress)],
    ['one sampled three ways', inAll(768), () => texturedModel([16_384, 8, 8], sampledThreeWays)],
    ['one in an FBX', IN_ONE, () => fbxPillar({ texture: 'a.png', content: blankPng(16_384) })],
  ])('%s: refused, with none decoded', async (_, cause, model) => {
    expect(await outcomeOf(Buffer.from(model()))).toContain(`it has ${cause}. Shrink them`);
    expect(decode).not.toHaveBeenCalled();
  });

  test.each([
    [8, undefined],
    [9, 2048],
    [32, 2048],
  ])('%i of 4,096 px are kept within 128 megapixels', async (count, resizeWidth) => {
    await loadModel(texturedModel(many(count, 4096)));
    const widths = decode.mock.calls.map(([, options]) => options.resizeWidth);
    expect(widths).toEqual(many(count, resizeWidth));
  });

  test('eight of 4,096 px are decoded, and freed with the model', async () => {
    const model = await loadModel(texturedModel(many(8, 4096)));
    expect([model.notes, decode.mock.calls.length]).toEqual([[], 8]);
    disposeModel(model);
    expect(close).toHaveBeenCalledTimes(8);
  });

  test('one that is shared counts once, and one that is not drawn is never decoded', async () => {
    const materials = many(3, { ...baseColour(0), normalTexture: { index: 1 } });
    const { notes } = await loadModel(texturedModel([8192, 16_384, 8], () => ({ materials })));
    expect([notes, decode.mock.calls.length]).toEqual([[], 1]);
  });

  test('one whose size cannot be read is not decoded, and is noted', async () => {
    const images = [{ uri: 'data:image/png;base64,AAAA' }];
    const { notes } = await loadModel(texturedModel([8], () => ({ images })));
    expect(notes).toEqual([expect.stringContaining('missing or unreadable')]);
    expect(decode).not.toHaveBeenCalled();
  });
});

/** The mannequin, with more added to the lists in its table of contents. */
const swollen = (additions) =>
  mannequin((document, glb) => {
    const lists = { ...document, accessors: glb.accessors, bufferViews: glb.bufferViews };
    const more = Object.entries(additions(lists));
    return {
      materials: [{}],
      ...Object.fromEntries(more.map(([name, items]) => [name, [...lists[name], ...items]])),
    };
  });
const MADE_UP = { componentType: 5126, type: 'VEC3', count: 2_000_000 };

const instanced = () =>
  swollen(({ accessors, meshes, nodes, scenes }) => {
    const [{ indices, attributes }] = meshes[0].primitives;
    const instancing = { attributes: { TRANSLATION: accessors.length } };
    scenes[0].nodes.push(nodes.length);
    return {
      accessors: [{ ...MADE_UP, count: 10_000 }],
      meshes: [{ primitives: [{ indices, attributes: { POSITION: attributes.POSITION } }] }],
      nodes: [{ mesh: meshes.length, extensions: { EXT_mesh_gpu_instancing: instancing } }],
    };
  });

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const fbxOf = (...parts) =>
  Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), words(7400), ...parts]);
const emptyArray = (claimedBytes) =>
  Buffer.concat([Buffer.from('d'), words(1, 1, claimedBytes), deflateSync(Buffer.alloc(8))]);

function fbxOfZeros(count) {
  const packed = deflateSync(Buffer.alloc(count * 4));
  const array = Buffer.concat([Buffer.from('i'), words(count, 1, packed.length), packed]);
  const node = words(fbxOf().length + 14 + array.length, 1, array.length);
  return fbxOf(node, Buffer.from('\x01A'), array, Buffer.alloc(176));
}

test.each([
  ['MB of data once unpacked', () => swollen(() => ({ accessors: many(30, MADE_UP) }))],
  [
    'MB of data once unpacked',
    () => swollen(() => ({ bufferViews: many(30, { buffer: 0, byteLength: 2e7 }) })),
  ],
  [
    '6,010 parts, and the limit is 5,000',
    () => swollen(() => ({ nodes: many(6000, { mesh: 0 }) })),
  ],
  ['an array runs on past its end', () => fbxOf(emptyArray(2e5), Buffer.alloc(2e5))],
  ['an array runs on past its end', () => fbxOf(...many(4000, emptyArray(1e9)))],
  ['triangles, and the limit is 300,000', instanced],
  ['6,000 parts', () => swollen(({ scenes }) => ({ scenes: many(599, scenes[0]) }))],
  [
    'parts times clips, and the limit is 500,000',
    () =>
      swollen(({ nodes, scenes, animations }) => {
        scenes[0].nodes.push(...many(1000).map((_, index) => nodes.length + index));
        return { nodes: many(1000, {}), animations: many(500, animations[0]) };
      }),
  ],
  [
    '1,023 clips, and the limit is 1,000',
    () => swollen(({ animations }) => ({ animations: many(1000, animations[0]) })),
  ],
  [
    'keyframes, and the limit is 10,000,000',
    () =>
      swollen(({ accessors: { length }, animations: [{ channels }] }) => ({
        accessors: [
          { ...MADE_UP, type: 'SCALAR' },
          { ...MADE_UP, type: 'VEC4' },
        ],
        animations: many(6, { channels, samplers: [{ input: length, output: length + 1 }] }),
      })),
  ],
  [
    'vertices, and the limit is 3,000,000',
    () =>
      swollen(({ accessors, meshes, nodes, scenes }) => {
        const bare = { min: [0, 0, 0], max: [1, 1, 1], ...MADE_UP };
        const attributes = { POSITION: accessors.length, NORMAL: accessors.length };
        scenes[0].nodes.push(nodes.length);
        return {
          accessors: [bare],
          meshes: [{ primitives: many(2, { ...meshes[0].primitives[0], attributes }) }],
          nodes: [{ mesh: 1 }],
        };
      }),
  ],
  ['compressed numbers, and the limit is 20,000,000', () => fbxOfZeros(25e6)],
])('a small file that asks for too much is refused: %s', async (cause, file) => {
  const bytes = file();
  expect(bytes.length).toBeLessThan(300_000);
  expect(await outcomeOf(bytes)).toContain(cause);
});
