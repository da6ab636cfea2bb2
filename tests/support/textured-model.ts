import { crc32, deflateSync } from 'node:zlib';
import { mannequin } from '../../tools/drive/workshop/mannequin';

const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** A black square at one bit a pixel, which is a few kilobytes however large it is. */
export function blankPng(side) {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.of(1, 0, 0, 0, 0)])),
    chunk('IDAT', deflateSync(Buffer.alloc((side / 8 + 1) * side))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const baseColour = (index) => ({ pbrMetallicRoughness: { baseColorTexture: { index } } });

/** A GLB with a mesh and a texture for each of `sides`. `change` gives parts to replace in it. */
export function texturedModel(sides, change = () => ({})) {
  return mannequin(({ meshes: [{ primitives }] }, glb) => ({
    meshes: [{ primitives: sides.map((_, material) => ({ ...primitives[0], material })) }],
    materials: sides.map((_, index) => baseColour(index)),
    textures: sides.map((_, source) => ({ source })),
    images: sides.map((side) => ({ mimeType: 'image/png', bufferView: glb.view(blankPng(side)) })),
    ...change(),
  }));
}
