const tiles = import.meta.glob<string>('../../../assets/art/*/tile.svg', { eager: true, import: 'default' });

export const tileOf = (game: string): string | undefined => tiles[`../../../assets/art/${game}/tile.svg`];
