import type { MemberProof } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Unread } from '../../platform/ui/Notice.js';
import type { PuzzleAddress } from './addresses.js';
import type { Kit } from './kit.js';
import { Stars } from './Stars.js';

interface ProofsDialogProps {
  readonly kit: Kit;
  readonly address: PuzzleAddress;
  readonly onRead: (proof: MemberProof) => void;
  readonly onClose: () => void;
}

/** Who has proved this puzzle. Choosing one lays their proof on the sheet. */
export function ProofsDialog({ kit, address, onRead, onClose }: ProofsDialogProps) {
  const { game, t } = kit;
  const loaded = useAnswer('GET /:game/:id/proofs', { game: game.id, id: address.place.id });
  const proofs = loaded.value?.proofs;
  const read = (proof: MemberProof) => () => {
    onClose();
    onRead(proof);
  };
  const entry = (proof: MemberProof) => (
    <button key={proof.id} type="button" class="button proof-entry" onClick={read(proof)}>
      <Avatar id={proof.id} name={proof.name} />
      <bdi>{proof.name}</bdi>
      <Stars kit={kit} stars={proof.stars} />
    </button>
  );
  return (
    <Dialog title={t('proofs.title')} onClose={onClose}>
      {loaded.status === 'loading' && <p class="empty">{t('loading')}</p>}
      <Unread of={loaded} words="puzzles" />
      {proofs?.length === 0 && <p class="empty">{t('proofs.none')}</p>}
      {proofs && proofs.length > 0 && <div class="menu-list">{proofs.map(entry)}</div>}
    </Dialog>
  );
}
