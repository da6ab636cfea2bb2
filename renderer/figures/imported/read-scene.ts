import { type AnimationClip, Color, LoadingManager, type Object3D, SRGBColorSpace } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import {
  GLTFLoader,
  type GLTFLoaderPlugin,
  type GLTFParser,
} from 'three/addons/loaders/GLTFLoader.js';
import { messageOf } from '../../../game/core/text';
import { inspect } from './inspect';

export interface ReadScene {
  readonly scene: Object3D;
  readonly clips: AnimationClip[];
  /** How many textures were outside the file, or could not be decoded. */
  readonly lostTextures: number;
}

/** An address that holds nothing, and so fails without a request. */
const NOWHERE = 'data:,';

/** Lets a loader reach what it has unpacked from the file itself, and nothing else. */
class SealedManager extends LoadingManager {
  failures = 0;
  private readonly blobs: string[] = [];
  private settled = Promise.resolve();

  constructor() {
    super();
    this.setURLModifier((url) => {
      if (url.startsWith('blob:')) this.blobs.push(url);
      return /^(blob|data):/.test(url) ? url : NOWHERE;
    });
    this.onError = () => this.failures++;
    const { itemStart, itemEnd } = this;
    const endings: (() => void)[] = [];
    this.itemStart = (url) => {
      const ended = new Promise<void>((resolve) => endings.push(resolve));
      this.settled = this.settled.then(() => ended);
      itemStart(url);
    };
    this.itemEnd = (url) => {
      itemEnd(url);
      endings.shift()?.();
    };
  }

  async finish(): Promise<void> {
    await this.settled;
    for (const url of this.blobs) URL.revokeObjectURL(url);
  }
}

const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';

/** Three no longer reads this older kind of material. Its colour and picture are all that we use. */
function readDiffuse(parser: GLTFParser): GLTFLoaderPlugin {
  return {
    name: SPECULAR_GLOSSINESS,
    async extendMaterialParams(index, params) {
      const { diffuseFactor, diffuseTexture } =
        parser.json.materials[index].extensions?.[SPECULAR_GLOSSINESS] ?? {};
      if (diffuseFactor) params.color = new Color().fromArray(diffuseFactor);
      if (diffuseTexture) await parser.assignTexture(params, 'map', diffuseTexture, SRGBColorSpace);
    },
  };
}

async function parse(format: 'glb' | 'fbx', buffer: ArrayBuffer, manager: LoadingManager) {
  if (format === 'glb') return new GLTFLoader(manager).register(readDiffuse).parseAsync(buffer, '');
  const scene = new FBXLoader(manager).parse(buffer, '');
  return { scene, animations: scene.animations };
}

export async function readScene(bytes: Uint8Array): Promise<ReadScene> {
  const format = inspect(bytes);
  const manager = new SealedManager();
  try {
    const { scene, animations } = await parse(format, new Uint8Array(bytes).buffer, manager);
    await manager.finish();
    return { scene, clips: animations, lostTextures: manager.failures };
  } catch (error) {
    const detail = messageOf(error).replace(/^THREE\.\w+: |\.$/g, '');
    throw new Error(`it is damaged or cut short (${detail.slice(0, 120)})`, { cause: error });
  }
}
