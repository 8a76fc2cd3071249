import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { range } from '../../../engine/core/lists.js';
import type { Side } from '../../../engine/turns/two-seats.js';
import { Caller } from './caller.js';
import type { Bench } from './measure.js';
import { PEER_GAME, requireOfPeer } from './peer-package.js';
import { startServer } from './server.js';
import { Table, type Referee } from './table.js';

interface Socket {
  emit(event: string, ...args: unknown[]): void;
  on(event: 'update', hear: (matchId: string, state: { _stateID: number }) => void): void;
  once(event: 'sync' | 'connect_error', hear: (value: unknown) => void): void;
  close(): void;
}

/**
 * Players join through its lobby and then speak its protocol over a WebSocket each. Its own client would also
 * run the game beside the load, which our page's part is spared too.
 */
export async function startPeer(bench: Bench, store: 'file' | 'memory'): Promise<Referee> {
  const { io } = requireOfPeer<{ io: (url: string, options: object) => Socket }>('socket.io-client');
  const server = await startServer(bench, {
    file: fileURLToPath(new URL('./peer-server.js', import.meta.url)),
    nodeFlags: ['--import', import.meta.resolve('tsx')],
    env: (folder) => (store === 'file' ? { STORE: join(folder, 'store') } : {}),
  });
  const lobby = new Caller(bench, server.port);

  async function sit(matchId: string, seat: Side, saw: (moveCount: number) => void) {
    const playerID = String(seat);
    const { playerCredentials: credentials } = await lobby.post<{ playerCredentials: string }>(
      `/games/${PEER_GAME}/${matchId}/join`,
      { playerID, playerName: playerID },
    );
    const socket = io(`http://127.0.0.1:${server.port}/${PEER_GAME}`, {
      transports: ['websocket'],
      forceNew: true,
    });
    bench.atEnd(() => socket.close());
    socket.on('update', (_, state) => saw(state._stateID));
    socket.emit('sync', matchId, playerID, credentials, 2);
    await new Promise((resolve, reject) => {
      socket.once('sync', resolve);
      socket.once('connect_error', reject);
    });
    return (args: number[], moveCount: number) => {
      const action = { type: 'MAKE_MOVE', payload: { type: 'place', args, playerID, credentials } };
      socket.emit('update', action, moveCount, matchId, playerID);
    };
  }

  async function openTable(number: number): Promise<Table> {
    const { matchID } = await lobby.post<{ matchID: string }>(`/games/${PEER_GAME}/create`, {
      numPlayers: 2,
    });
    const table = new Table(number, (seat, { x, y }, moveCount) => seats[seat]([x, y], moveCount));
    const seated = (seat: Side) => sit(matchID, seat, (moveCount) => table.saw(seat, moveCount));
    const seats = [await seated(0), await seated(1)] as const;
    return table;
  }

  return {
    server,
    async openTables(count) {
      // One by one, since its lobby rewrites a match's players without a lock.
      const tables: Table[] = [];
      for (const number of range(count)) tables.push(await openTable(number));
      return tables;
    },
  };
}
