import { effect } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { api } from '../../platform/net/api.js';
import { isGuest, me, session } from '../../platform/session/session.js';
import { Choice } from '../../platform/ui/Choice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { listen } from '../input/controls.js';
import { boardCursor, focused } from '../input/navigation.js';
import { DraftMove } from '../table/draft-move.js';
import type { LookBack } from '../table/look-back.js';
import type { Table } from '../table/table.js';
import type { Kit } from './kit.js';
import type { Proposal } from './ProposalCard.js';

/** Whether this member is asked before each move of this game. */
export const confirmsMoves = ({ look }: Kit): boolean =>
  look.confirmsMoves === true && session.value?.confirmsMoves === true;

/** The host keeps the choice, so that it follows the member to every device. */
async function preferConfirming(wanted: boolean): Promise<void> {
  await api('POST /me/preferences', { body: { confirmsMoves: wanted } });
  session.value = { ...me(), confirmsMoves: wanted };
}

export function ConfirmMovesField({ kit }: { kit: Kit }) {
  const { look, t } = kit;
  if (!look.confirmsMoves || isGuest()) return null;
  return (
    <Choice
      label={t('confirmMove.label')}
      options={['on', 'off'].map((id) => ({ id, label: t(`confirmMove.${id}`) }))}
      value={confirmsMoves(kit) ? 'on' : 'off'}
      onChange={(id) => void preferConfirming(id === 'on').catch(notifyError)}
    />
  );
}

/** The move that waits for a yes, which OK on the board also gives, or for a no, which is also Back. */
export function useDraftMove({ t }: Kit, table: Table, lookBack: LookBack, given?: DraftMove) {
  const draft = useMemo(() => given ?? new DraftMove(table), [table]);
  useEffect(
    () => effect(() => void ((draft.isOutdated || lookBack.ply !== null) && draft.answer(false))),
    [draft],
  );
  useEffect(
    () =>
      listen(({ action, phase }) => {
        const isYes = action === 'confirm' && (boardCursor() !== null || !focused());
        if (!draft.isOpen || phase !== 'press' || !(isYes || action === 'back')) return false;
        draft.answer(isYes);
        return true;
      }),
    [draft],
  );
  const question: Proposal = {
    text: t('confirmMove.ask'),
    isSilent: true,
    answers: [
      {
        icon: 'check',
        label: t('confirmMove.play'),
        appearance: 'primary',
        onClick: () => draft.answer(true),
      },
      { label: t('cancel'), onClick: () => draft.answer(false) },
    ],
  };
  return { draft, question: draft.isOpen ? question : undefined };
}
