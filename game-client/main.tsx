import 'virtual:typeface.css';
import './platform/styles/themes.css';
import './platform/styles/base.css';
import './platform/styles/controls.css';
import { render } from 'preact';
import { App } from './app/App.js';
import { startInput } from './shell/input/start.js';

const root = document.getElementById('app');
if (root) render(<App />, root);
startInput();
