import { Avatar, type Face } from '../../platform/ui/Avatar.js';
import { tileOf } from '../../platform/ui/tile-art.js';

/** In a list of matches: the game's tile, with the opponent's face on its corner. */
export function RowPicture({ game, opponent }: { game: string; opponent: Face | null | undefined }) {
  return (
    <span class="row-picture">
      <img src={tileOf(game)} alt="" />
      {opponent && <Avatar {...opponent} />}
    </span>
  );
}
