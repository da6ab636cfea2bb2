// A picture of a few kilobytes can decode to a gigabyte, so none is decoded until all are measured.

import { imageMeta } from 'image-meta';
import { Loader, Texture } from 'three';
import { checkLimit, sumOf } from './limits';

const MEGAPIXEL = 1024 * 1024;
/** Those that browsers decode, and at the size that their headers give. */
const FORMATS = ['png', 'jpg', 'webp', 'avif', 'bmp'];
const SHRINK = 'Shrink them: there is room for eight of 4,096 px square';

type Source = Texture['source'];

interface Picture {
  readonly file: Blob;
  readonly pixels: number;
}

/** Null if it cannot be read, or is not in the model's own file: nothing else is ever asked for. */
async function readPicture(url: string): Promise<Picture | null> {
  if (!/^(blob|data):/.test(url)) return null;
  try {
    const file = await (await fetch(url)).blob();
    const { type = '', width, height } = imageMeta(new Uint8Array(await file.arrayBuffer()));
    return FORMATS.includes(type) ? { file, pixels: width * height } : null;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** The GPU is given a copy of a picture for each way in which it is sampled. */
function uploadKeyOf({ source, wrapS, wrapT, minFilter, magFilter }: Texture): string {
  return [source.uuid, wrapS, wrapT, minFilter, magFilter].join();
}

/** Stands in for three's texture loaders. Its textures are empty until they are given to `decode`. */
export class DeferredTextures extends Loader<Texture> {
  private readonly sources = new Map<string, Source>();
  private readonly pictures = new Map<Source, Promise<Picture | null>>();

  override load(url: string, onLoad?: (texture: Texture) => void): Texture {
    const texture = new Texture();
    texture.source = this.sources.get(url) ?? texture.source;
    const picture = this.pictures.get(texture.source) ?? readPicture(url);
    this.sources.set(url, texture.source);
    this.pictures.set(texture.source, picture);
    // Not sooner, because a loader then withdraws the address.
    picture.then(() => onLoad?.(texture));
    return texture;
  }

  /** Throws if together they are too large. One that cannot be decoded is left empty. */
  async decode(textures: readonly Texture[]): Promise<void> {
    const uploads = [...new Map(textures.map((each) => [uploadKeyOf(each), each])).values()];
    const pictures = await Promise.all(uploads.map(({ source }) => this.pictures.get(source)));
    const pixels = sumOf(pictures, (picture) => picture?.pixels ?? 0);
    checkLimit('textureMegapixels', pixels / MEGAPIXEL, SHRINK);
    for (const [index, { source, flipY }] of uploads.entries()) {
      const file = pictures[index]?.file;
      if (!file) continue;
      // A bitmap is uploaded as it is, whatever its texture asks for.
      source.data ??= await createImageBitmap(file, {
        premultiplyAlpha: 'none',
        colorSpaceConversion: 'none',
        ...(flipY && { imageOrientation: 'flipY' }),
      }).catch(() => null);
    }
    for (const texture of textures) texture.needsUpdate = true;
  }
}
