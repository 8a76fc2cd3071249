import { useEffect } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { api } from '../../platform/net/api.js';
import { coalesced, ignoreFailure } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';
import { BIG_SCREEN, roomPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { remove } from '../../platform/storage/storage.js';
import { joinedKey, joinedRoom } from './joined.js';

const POLL_MS = 5000;

function followRoom(): () => void {
  const { id } = currentUser();
  let isFollowing = true;
  // The list is asked, since asking for the room itself would keep it open for a phone that has wandered off.
  const check = coalesced(async () => {
    const { code, round: shown } = joinedRoom();
    if (!code || location.pathname.startsWith(BIG_SCREEN)) return;
    const answer = await api('GET /rooms').catch(ignoreFailure);
    if (!answer || !isFollowing) return;
    const room = answer.rooms.find((each) => each.code === code);
    if (!room?.people.some((person) => person.id === id)) remove(joinedKey());
    else if (room.round?.people.includes(id) && room.round.number !== shown) navigate(roomPath(code));
  });
  const refresh = () => void check();
  const unfollow = follow({
    pollMs: POLL_MS,
    refresh,
    onRoom: ({ kind }) => (kind === 'changed' || kind === 'closed') && refresh(),
  });
  return () => {
    isFollowing = false;
    unfollow();
  };
}

/** Brings a phone back from any other page when its room gives it a seat, once for each game. */
export function RoomFollower() {
  useEffect(followRoom, []);
  return null;
}
