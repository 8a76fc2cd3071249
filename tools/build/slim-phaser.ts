import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

// Phaser's core requires much that no scene uses, and a bundler cannot shake CommonJS out.

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const SOURCE = /\/node_modules\/phaser\/src\/(.+)\.js$/;

/** Never called by our scenes. Each becomes a function that says so. */
const LEFT_OUT = [
  /^filters\//,
  /^gameobjects\/layer\/Layer$/,
  /^geom\/line\//,
  /^renderer\/snapshot\//,
  /\/renderNodes\/filters\//,
  /\/renderNodes\/BatchHandler(PointLight|Shape|Strip|TileSprite|Tri)$/,
  /\/renderNodes\/(DrawLine|DynamicTextureHandler|FillPath|FillTri|StrokePath)$/,
  /\/(Submitter|Texturer|Transformer)(MeshToQuad|Stamp|Tile|TilemapGPULayer|TileSprite|Vertex)$/,
  /^textures\/(CanvasTexture|DynamicTexture)$/,
  /^textures\/parsers\/(?!index$|Image$)/,
  /^tweens\/builders\/(NumberTween|Stagger|TweenChain)Builder$/,
  /^tweens\/tween\/(TweenChain|TweenFrameData)$/,
];

const IDLE_EFFECT = `function () {
  this.reset = this.update = this.preRender = this.postRenderCanvas = this.postRenderWebGL = () => false;
}`;

/** Made or mixed in as a game boots, and never used after. */
const STAND_INS: Readonly<Record<string, string>> = {
  'animations/AnimationManager': 'function () {}',
  'input/InputManager': 'function () {}',
  'core/DebugHeader': 'function () {}',
  'math/Vector3': 'function () {}',
  'cameras/2d/effects/index': `new Proxy({}, { get: () => ${IDLE_EFFECT} })`,
  'gameobjects/components/FilterList': 'function () { this.getActive = this.destroy = () => []; }',
  'gameobjects/components/Filters': '{}',
  'gameobjects/components/PathFollower': '{}',
  'device/Audio': '{}',
  'device/Video': '{}',
  'gameobjects/tilesprite/TileSprite': 'function () { this.setOrigin = () => null; }',
  'math/index': '{ RandomDataGenerator: function () {} }',
};

const REFUSAL = `module.exports = function () {
  throw new Error('This part of Phaser is left out of the build: see tools/build/slim-phaser.ts.');
};`;

/** Builds Phaser from its sources, with only the parts that `phaser-slim.js` names and those really need. */
export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: path('phaser-slim.js') },
          { find: /^phaser\/src\//, replacement: path('../../node_modules/phaser/src/') },
        ],
      },
      define: {
        global: 'globalThis',
        'typeof CANVAS_RENDERER': 'true',
        'typeof WEBGL_RENDERER': 'true',
        'typeof WEBGL_DEBUG': 'false',
        'typeof FEATURE_SOUND': 'false',
        'typeof PLUGIN_CAMERA3D': 'false',
        'typeof PLUGIN_FBINSTANT': 'false',
      },
    }),
    load: {
      filter: { id: SOURCE },
      handler(id) {
        const module = SOURCE.exec(id)?.[1] ?? '';
        if (LEFT_OUT.some((pattern) => pattern.test(module))) return REFUSAL;
        return module in STAND_INS ? `module.exports = ${STAND_INS[module]};` : null;
      },
    },
  };
}
