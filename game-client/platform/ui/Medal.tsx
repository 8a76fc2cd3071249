import type { AwardInfo } from '../../../host/wire/index.js';
import './medal.css';

const art = import.meta.glob<string>(
  ['../../../assets/art/medals/*.svg', '../../../assets/art/*/emblem.svg'],
  {
    eager: true,
    import: 'default',
  },
);

/** The award's metal, struck with its game's emblem. */
export function Medal({ award: { game, metal } }: { award: AwardInfo }) {
  return (
    <span class="medal" aria-hidden="true">
      <img src={art[`../../../assets/art/medals/${metal}.svg`]} alt="" />
      <img src={art[`../../../assets/art/${game}/emblem.svg`]} alt="" />
    </span>
  );
}
