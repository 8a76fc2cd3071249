import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

// Phaser's core requires much that no scene uses, and a bundler cannot shake CommonJS out.

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const SOURCE = /\/node_modules\/phaser\/src\/(.+)\.js$/;

/** Never called by our scenes. Each becomes a function that says so. */
const LEFT_OUT = [
  /^filters\//,
  /^gameobjects\/components\/ToJSON$/,
  /^gameobjects\/layer\/Layer$/,
  /^geom\/line\//,
  /^renderer\/snapshot\//,
  /\/renderNodes\/filters\//,
  /\/renderNodes\/BatchHandler(PointLight|Shape|Strip|TileSprite|Tri|TriFlat)$/,
  /\/renderNodes\/(DrawLine|DynamicTextureHandler|FillPath|FillRect|FillTri|StrokePath)$/,
  /\/(Submitter|Texturer|Transformer)(MeshToQuad|Stamp|Tile|TilemapGPULayer|TileSprite|Vertex)$/,
  /^textures\/(CanvasTexture|DynamicTexture)$/,
  /^textures\/parsers\/(?!index$|Image$)/,
  /^tweens\/builders\/(NumberTween|Stagger|TweenChain)Builder$/,
  /^tweens\/tween\/(TweenChain|TweenFrameData)$/,
  /^utils\/array\/(matrix\/|(FindClosest|NumberArray|QuickSelect|Range|Rotate|SortByDigits))/,
];

const IDLE_EFFECT = `function () {
  this.reset = this.update = this.preRender = this.postRenderCanvas = this.postRenderWebGL = () => false;
}`;

/** The stage sizes the canvas itself. Phaser's own manager would measure the page at each resize, and twice a second. */
const SCALE_MANAGER = `class extends require('eventemitter3') {
  constructor(game, { width, height }) {
    super();
    Object.assign(this, { game, width, height, baseSize: this });
  }
  preBoot() {}
  resize(width, height) {
    const before = [this.width, this.height];
    for (const sized of [this, this.game.canvas]) Object.assign(sized, { width, height });
    this.emit('resize', this, this, this, ...before);
  }
}`;

/** The WebGL renderer's projection is the only such matrix. */
const PROJECTION = `class {
  val = new Float32Array(16);
  identity() { return this.ortho(-1, 1, -1, 1, 1, -1); }
  ortho(left, right, bottom, top, near, far) {
    const [x, y, z] = [left - right, bottom - top, near - far].map((span) => span && 1 / span);
    this.val.set([-2 * x, 0, 0, 0, 0, -2 * y, 0, 0, 0, 0, 2 * z, 0, (left + right) * x, (top + bottom) * y, (far + near) * z, 1]);
    return this;
  }
}`;

/** Made or mixed in as a game boots, and little or never used after. */
const STAND_INS: Readonly<Record<string, string>> = {
  'animations/AnimationManager': 'function () {}',
  'input/InputManager': 'function () {}',
  'core/DebugHeader': 'function () {}',
  'cache/CacheManager': 'function () {}',
  'data/DataManager': 'function () {}',
  'dom/CreateDOMContainer': 'function () {}',
  'renderer/webgl/renderNodes/FillCamera': 'function () {}',
  'display/color/ValueToColor': '() => ({ redGL: 0, greenGL: 0, blueGL: 0, alphaGL: 0 })',
  'scale/ScaleManager': SCALE_MANAGER,
  'math/Matrix4': PROJECTION,
  'math/Vector3': 'function () {}',
  'cameras/2d/effects/index': `new Proxy({}, { get: () => ${IDLE_EFFECT} })`,
  'gameobjects/components/FilterList': 'function () { this.getActive = this.destroy = () => []; }',
  'gameobjects/components/Filters': '{}',
  'gameobjects/components/PathFollower': '{}',
  'gameobjects/components/GetBounds': '{}',
  'gameobjects/components/CleanAlpha': '{}',
  'gameobjects/components/StencilModifier': '{}',
  'device/CanvasFeatures': '{ supportNewBlendModes: true }',
  'device/Fullscreen': '{}',
  'device/Input': '{}',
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
