import type { Plugin } from 'vite';

/**
 * Writes `match.html`, the shell that the host serves for a match's link. It also names the stage and what that needs,
 * which keep a slow line busy while the first script runs. More names would only make that script come later.
 */
export const matchShell = (): Plugin => ({
  name: 'match-shell',
  apply: 'build',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const shell = bundle['index.html'];
    const stage = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'stage');
    if (shell?.type !== 'asset' || stage?.type !== 'chunk')
      throw new Error('The build has no shell, or no stage.');
    const html = String(shell.source);
    const links = [stage.fileName, ...stage.imports, ...(stage.viteMetadata?.importedCss ?? [])]
      .filter((file) => !html.includes(file))
      .map((file) => {
        const relation = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
        return `<link rel="${relation}" crossorigin href="${this.environment.config.base}${file}">`;
      });
    this.emitFile({
      type: 'asset',
      fileName: 'match.html',
      source: html.replace('</head>', `${links.join('')}</head>`),
    });
  },
});
