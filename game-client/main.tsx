import { render } from 'preact';
import { App } from './app/App.js';
import { fetchAhead } from './app/arrival.js';
import { startInput } from './shell/input/start.js';
import 'virtual:typeface.css';
import './platform/styles/themes.css';
import './platform/styles/base.css';
import './platform/styles/controls.css';

const root = document.getElementById('app');
// The page's own styles show this notice to a browser that is too old.
if (root && !document.getElementById('too-old')?.offsetHeight) {
  render(<App />, root);
  // After the words have been asked for, which would otherwise wait their turn behind it all.
  setTimeout(fetchAhead);
  startInput();
}
