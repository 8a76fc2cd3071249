import { useState } from 'preact/hooks';
import type { Person } from '../../../host/wire/index.js';
import { adminWithoutPin, notifyRefusal } from './household.js';
import { PinDialog } from './PinDialog.js';

type Step = () => Promise<void>;

/** Runs a step that shares a device. If `player` is an admin who needs a PIN first, the dialog asks and goes on. */
export function useSharing(player: string | undefined) {
  const [held, setHeld] = useState<{ step: Step; admin: Person } | null>(null);
  const run = (step: Step) =>
    step().catch((error: unknown) => {
      const admin = adminWithoutPin(error);
      if (!admin || admin.id !== player) throw error;
      setHeld({ step, admin });
    });
  const dialog = held && (
    <PinDialog
      member={{ ...held.admin, hasPin: false }}
      onSaved={() => void held.step().catch(notifyRefusal)}
      onClose={() => setHeld(null)}
    />
  );
  return [run, dialog] as const;
}
