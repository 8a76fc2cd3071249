// The parts of Phaser that the scenes use. The build aliases `phaser` to this
// file, so a scene that needs another game object adds its factory here.
import 'phaser/src/events/EventEmitter';
import 'phaser/src/cameras/2d/CameraManager';
import 'phaser/src/scene/ScenePlugin';
import 'phaser/src/gameobjects/DisplayList';
import 'phaser/src/gameobjects/UpdateList';
import 'phaser/src/gameobjects/GameObjectFactory';
import 'phaser/src/gameobjects/container/ContainerFactory';
import 'phaser/src/gameobjects/image/ImageFactory';
import 'phaser/src/tweens/TweenManager';
import CONST from 'phaser/src/const';
import Game from 'phaser/src/core/Game';
import BlendModes from 'phaser/src/renderer/BlendModes';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST';
import Scene from 'phaser/src/scene/Scene';

export default { ...CONST, BlendModes, Game, Scale: ScaleModes, Scene };
