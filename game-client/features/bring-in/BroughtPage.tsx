import { Redirect } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';
import { RuleError } from '../../../engine/core/rule-error.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { findGame } from '../../../scenes/registry.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { BRING_IN } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { t } from '../../platform/words/words.js';
import { loadKit } from '../../shell/table-screen/kit.js';
import { ReplayScreen, type ReplayProps } from '../history/ReplayScreen.js';
import { lastBrought } from './bringing.js';

async function loadBrought(): Promise<ReplayProps | null> {
  const brought = lastBrought();
  const entry = brought && findGame(brought.reading.game);
  if (!brought || entry?.kind !== 'turns') return null;
  const { heading, reading } = brought;
  const kit = await loadKit(entry).catch(reloadIfStale);
  const match = restoreMatch(withoutRuleDraws(kit.game), {
    options: reading.options,
    seed: 0,
    moves: reading.moves,
  });
  return {
    kit,
    match,
    id: 'brought',
    names: [heading.white, heading.black].map((name, seat) => name ?? kit.t(`sides.${seat}`)),
    players: [null, null],
    seat: null,
    // Right to left, 1–0 would read as 0–1.
    note: heading.result && `\u2066${heading.result}\u2069`,
    back: { icon: 'list', label: t('notation:title'), onClick: () => navigate(BRING_IN) },
  };
}

/** The game that was last brought in on this device. */
export function BroughtPage() {
  const brought = useLoaded(loadBrought, []);
  if (brought.status === 'loading') return <Spinner />;
  if (brought.value) return <ReplayScreen {...brought.value} />;
  if (brought.status === 'ready' || brought.error instanceof RuleError)
    return <Redirect to={BRING_IN} replace />;
  return <Failure error={brought.error} retry={brought.reload} />;
}
