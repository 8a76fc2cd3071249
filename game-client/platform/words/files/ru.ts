export { default as common } from '../../../../assets/locales/ru/common.json';

export const others = import.meta.glob<object>(['./*.json', '!./{common,catalog,page}.json'], {
  base: '../../../../assets/locales/ru',
  import: 'default',
});
