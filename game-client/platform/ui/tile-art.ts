// As text, which compresses better than the escaped addresses that the build would make.
const drawings = import.meta.glob<string>('./*/tile.svg', {
  base: '../../../assets/art',
  query: '?raw',
  eager: true,
  import: 'default',
});

const tiles = new Map(
  Object.entries(drawings).map(([path, svg]) => [
    path.split('/')[1],
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  ]),
);

export const tileOf = (game: string): string | undefined => tiles.get(game);
