import type { Services } from './services.js';

/** Has the pages of a child, and of the admins, fetch what has changed about the child. */
export function tellChildAndAdmins({ streams }: Services, childId: string): void {
  streams.sendToAll('resync', {}, ({ caller: { user } }) => user.id === childId || user.role === 'admin');
}
