import { loadPicture } from '../stage/painting.js';
import { pictureOf, type PieceArt } from './game.js';
import type { Piece } from './squares.js';

/** A game's pieces, loaded for painting. */
export class PiecePictures {
  private readonly loaded = new Map<string, HTMLImageElement>();

  constructor(private readonly art: PieceArt) {}

  load(): Promise<unknown> {
    const urls = this.art.flatMap((kinds) => Object.values(kinds));
    return Promise.all(urls.map(async (url) => this.loaded.set(url, await loadPicture(url))));
  }

  readonly of = (piece: Piece): HTMLImageElement => {
    const picture = this.loaded.get(pictureOf(this.art, piece));
    if (!picture) throw new Error('The pieces have not been loaded.');
    return picture;
  };
}
