import { ensureDependencies } from './dependencies.js';
import { handOver, installed } from './process.js';

ensureDependencies();
const host = [installed('tsx/dist/cli.mjs'), 'watch', '--clear-screen=false', 'host/cli.ts'];
const client = [installed('vite/bin/vite.js'), '--clearScreen=false'];
handOver([host, client], {
  DEV_USER: process.env.DEV_USER ?? 'dev:Developer:admin:en:minimalist',
  DB_PATH: process.env.DB_PATH ?? 'data/dev.sqlite',
});
