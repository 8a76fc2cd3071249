import type { Plugin } from 'vite';

/**
 * Writes `match.html`, the shell that the host serves for a match's link. It also names the stage, which is the largest
 * file and keeps a slow line busy while the first script runs. More names would only make that script come later.
 */
export const matchShell = (): Plugin => ({
  name: 'match-shell',
  apply: 'build',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const shell = bundle['index.html'];
    const stage = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'stage');
    if (shell?.type !== 'asset' || !stage) throw new Error('The build has no shell, or no stage.');
    const link = `<link rel="modulepreload" crossorigin href="${this.environment.config.base}${stage.fileName}">`;
    const source = String(shell.source).replace('</head>', `${link}</head>`);
    this.emitFile({ type: 'asset', fileName: 'match.html', source });
  },
});
