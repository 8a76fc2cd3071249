import 'virtual:typeface-kerned.css';

export { default as common } from '../../../../assets/locales/en/common.json';

export const others = import.meta.glob<object>(['./*.json', '!./{common,catalog,page}.json'], {
  base: '../../../../assets/locales/en',
  import: 'default',
});
