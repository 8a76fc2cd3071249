import { useState } from 'preact/hooks';
import { currentUser } from '../app/session.js';
import { ApiError } from '../net/api.js';
import { fetchThisDevice, notifyRefusal } from './door.js';
import { PinDialog } from './PinDialog.js';

type Step = () => Promise<void>;

async function lacksOwnPin(): Promise<boolean> {
  const { id, role } = currentUser();
  return role === 'admin' && (await fetchThisDevice()).members.some((each) => each.id === id && !each.hasPin);
}

/** Runs a step that shares a device. If the admin needs a PIN first, the dialog asks for one and goes on. */
export function useSharing() {
  const [held, setHeld] = useState<{ step: Step } | null>(null);
  const run = (step: Step) =>
    step().catch(async (error: unknown) => {
      if (!(error instanceof ApiError && error.reason === 'admin-needs-pin' && (await lacksOwnPin())))
        throw error;
      setHeld({ step });
    });
  const dialog = held && (
    <PinDialog
      member={{ ...currentUser(), hasPin: false }}
      onSaved={() => void held.step().catch(notifyRefusal)}
      onClose={() => setHeld(null)}
    />
  );
  return [run, dialog] as const;
}
