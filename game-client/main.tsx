import 'virtual:typeface.css';
import './styles/themes.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/App.js';
import { startInput } from './input/start.js';

const root = document.getElementById('app');
if (root) render(<App />, root);
startInput();
