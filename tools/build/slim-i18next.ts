import type { Plugin } from 'vite';

/** The page fetches its own words and formats its own numbers. A bundler cannot tell, since `init` makes both. */
const STAND_INS = {
  Connector: 'class Connector extends EventEmitter {}',
  Formatter: `class Formatter {
    format() { throw new Error('The formats of i18next are left out of the build: see tools/build/slim-i18next.ts.'); }
  }`,
};

/** Leaves two unused classes out of i18next, which the lobby has to wait for. */
export const slimI18next = (): Plugin => ({
  name: 'slim-i18next',
  apply: 'build',
  transform: {
    filter: { id: /\/node_modules\/i18next\// },
    handler(source) {
      let code = source;
      for (const [name, standIn] of Object.entries(STAND_INS)) {
        const whole = new RegExp(`^class ${name} .*?^}`, 'ms');
        if (!whole.test(code)) throw new Error(`i18next no longer has the class ${name}.`);
        code = code.replace(whole, standIn);
      }
      return { code, map: null };
    },
  },
});
