import { type AnimationClip, Color, LoadingManager, type Object3D, SRGBColorSpace } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import {
  GLTFLoader,
  type GLTFLoaderPlugin,
  type GLTFParser,
} from 'three/addons/loaders/GLTFLoader.js';
import { messageOf } from '../../../../game/core/message-of';
import { inspect } from './inspect';
import { inspectGltf } from './inspect-gltf';
import { Refusal } from './limits';
import { DeferredTextures } from './textures';

export interface ReadScene {
  readonly scene: Object3D;
  readonly clips: AnimationClip[];
  /** No texture of the scene has been decoded yet. */
  readonly textures: DeferredTextures;
}

/** An address that holds nothing, and so fails without a request. */
const NOWHERE = 'data:,';
const ANY_FILE = /^/;

/** Lets a loader reach what is written in the file itself, and nothing else. */
function sealedManager(textures: DeferredTextures): LoadingManager {
  return new LoadingManager()
    .setURLModifier((url) => (url.startsWith('data:') ? url : NOWHERE))
    .addHandler(ANY_FILE, textures);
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

function parseGlb(buffer: ArrayBuffer, textures: DeferredTextures) {
  const guard = (parser: GLTFParser): GLTFLoaderPlugin => {
    inspectGltf(parser.json);
    // A manager's handlers are asked only about images that have an address.
    Object.assign(parser, { textureLoader: textures });
    return { name: 'guard' };
  };
  return new GLTFLoader(sealedManager(textures))
    .register(guard)
    .register(readDiffuse)
    .parseAsync(buffer, '');
}

function parseFbx(buffer: ArrayBuffer, textures: DeferredTextures) {
  const scene = new FBXLoader(sealedManager(textures)).parse(buffer, '');
  return { scene, animations: scene.animations };
}

export async function readScene(bytes: Uint8Array): Promise<ReadScene> {
  const parse = inspect(bytes) === 'glb' ? parseGlb : parseFbx;
  const textures = new DeferredTextures();
  try {
    const { scene, animations } = await parse(new Uint8Array(bytes).buffer, textures);
    return { scene, clips: animations, textures };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const detail = messageOf(error).replace(/^THREE\.\w+: |\.$/g, '');
    throw new Error(`it is damaged or cut short (${detail.slice(0, 120)})`, { cause: error });
  }
}
