/** Sent to the window for each press of a key or a gamepad's button, since a gamepad has no event of its own. */
export const CONTROL_PRESSED = 'controlpressed';

/** The events that show that someone is at the device. */
export const TOUCH_EVENTS = ['pointerdown', 'keydown', 'wheel', CONTROL_PRESSED];
