import { dirname, relative, resolve, sep } from 'node:path';

/**
 * Keeps the folders under `top` in one order, so that no two import each other. A folder that is not in the list is
 * an error too, and so every new one is given a place.
 * @type {import('eslint').Rule.RuleModule}
 */
const oneWay = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    /** @type {{ top: string, folders: string[] }} */
    const { top, folders } = context.options[0];
    /** @param {string} file */
    const folderOf = (file) => relative(top, dirname(file)).replaceAll(sep, '/') || '.';
    /** @param {string} folder */
    const placeOf = (folder) => folders.indexOf(folder);
    const own = folderOf(context.filename);
    return {
      Program(node) {
        if (placeOf(own) < 0) context.report({ node, message: `Give ${own} a place in eslint.config.js.` });
      },
      /** @param {import('estree').Literal} node */
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
        node,
      ) {
        const source = String(node.value);
        const target = folderOf(resolve(dirname(context.filename), source));
        if (source.startsWith('.') && !target.startsWith('..') && placeOf(target) > placeOf(own))
          context.report({ node, message: `${own} lies below ${target}, and may not import from it.` });
      },
    };
  },
};

export const layers = { rules: { 'one-way': oneWay } };
