// The peer as a process of its own. With STORE it keeps its matches in that folder, and otherwise in memory.
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PEER_GAME, requireOfPeer } from './peer-package.js';

interface PeerServer {
  FlatFile: new (options: { dir: string }) => object;
  Server: (options: object) => { run(options: object): Promise<{ appServer: HttpServer }> };
}

interface Turn {
  G: { board: string };
  playerID: string;
}

const SIZE = 30;
const { Server, FlatFile } = requireOfPeer<PeerServer>('boardgame.io/server');
const { INVALID_MOVE } = requireOfPeer<{ INVALID_MOVE: string }>('boardgame.io/core');

// As light as the game can be made for it: the board is one string, with no captures and no undo.
const game = {
  name: PEER_GAME,
  disableUndo: true,
  setup: () => ({ board: '.'.repeat(SIZE * SIZE) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G: { board }, playerID }: Turn, x: number, y: number) {
      const point = y * SIZE + x;
      if (board[point] !== '.') return INVALID_MOVE;
      return { board: board.slice(0, point) + playerID + board.slice(point + 1) };
    },
  },
};

const { STORE: dir, HOST: host } = process.env;
const server = Server({ games: [game], origins: false, db: dir ? new FlatFile({ dir }) : undefined });
// It hands `port` to `listen` as it is, which is the one way to keep it on loopback.
const { appServer } = await server.run({ port: { host, port: 0 } });
// Every two minutes its store reads all files for expired ones, and the process dies on one that is half written.
if (dir) requireOfPeer<{ stopExpiredKeysInterval(): void }>('node-persist').stopExpiredKeysInterval();
const { address, port } = appServer.address() as AddressInfo;
console.log(`listening on http://${address}:${port}`);
