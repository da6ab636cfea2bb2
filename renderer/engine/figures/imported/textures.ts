// A picture of a few kilobytes can decode to a gigabyte, so none is decoded until all are measured.

import { imageMeta } from 'image-meta';
import { Loader, Texture } from 'three';
import { checkLimit, LIMITS, sumOf } from './limits';

const MEGAPIXEL = 1024 * 1024;
/** Those that browsers decode, and at the size that their headers give. */
const FORMATS = ['png', 'jpg', 'webp', 'avif', 'bmp'];
const SHRINK = 'Shrink them: 4,096 px square is plenty';
/** Past this all are halved in width and height, so no model keeps more. */
const KEPT_MEGAPIXELS = LIMITS.textureMegapixels / 4;

type Source = Texture['source'];

interface Picture {
  readonly file: Blob;
  readonly width: number;
  readonly height: number;
}

const megapixelsOf = (picture?: Picture | null) =>
  picture ? (picture.width * picture.height) / MEGAPIXEL : 0;

function halfSizeOf({ width, height }: Picture): ImageBitmapOptions {
  return { resizeWidth: Math.ceil(width / 2), resizeHeight: Math.ceil(height / 2) };
}

/** Null if it cannot be read, or is not in the model's own file: nothing else is ever asked for. */
async function readPicture(url: string): Promise<Picture | null> {
  if (!/^(blob|data):/.test(url)) return null;
  try {
    const file = await (await fetch(url)).blob();
    const { type = '', width, height } = imageMeta(new Uint8Array(await file.arrayBuffer()));
    return FORMATS.includes(type) ? { file, width, height } : null;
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
    const megapixels = sumOf(pictures, megapixelsOf);
    checkLimit('textureMegapixels', megapixels, SHRINK);
    for (const picture of pictures) checkLimit('imageMegapixels', megapixelsOf(picture), SHRINK);
    for (const [index, { source, flipY }] of uploads.entries()) {
      const picture = pictures[index];
      if (!picture) continue;
      // A bitmap is uploaded as it is, whatever its texture asks for.
      source.data ??= await createImageBitmap(picture.file, {
        premultiplyAlpha: 'none',
        colorSpaceConversion: 'none',
        ...(flipY && { imageOrientation: 'flipY' }),
        ...(megapixels > KEPT_MEGAPIXELS && halfSizeOf(picture)),
      }).catch(() => null);
    }
    for (const texture of textures) texture.needsUpdate = true;
  }
}
