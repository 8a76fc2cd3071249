export { default as common } from '../../../../assets/locales/fa/common.json';

export const others = import.meta.glob<object>(['./*.json', '!./{common,catalog,page}.json'], {
  base: '../../../../assets/locales/fa',
  import: 'default',
});
