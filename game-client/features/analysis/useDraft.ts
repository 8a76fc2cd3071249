import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { PositionEditor } from '../../../scenes/squares/editor.js';
import { BRING_IN } from '../../platform/routes.js';
import { memberKey } from '../../platform/session/session.js';
import { playSound } from '../../platform/sound/sound.js';
import { readChoices, remove, writeJson } from '../../platform/storage/storage.js';
import { notify } from '../../platform/ui/notify.js';
import { topDialog } from '../../shell/input/navigation.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { bringing } from '../bring-in/bringing.js';
import type { Analysis } from './analysis.js';
import { Draft } from './draft.js';
import { choicesIn, faultText } from './PositionFields.js';

const FIRST_MOVE = /(?:^|\s)1\s*\./;

/**
 * The position in the editor, while that is open. It outlasts a reload, and a FEN in the address (`?fen=`) or one
 * that is pasted onto the page opens it. A pasted game is brought in instead.
 */
export function useDraft(kit: Kit, editor: PositionEditor | undefined, analysis: Analysis, isFresh: boolean) {
  const { game } = kit;
  const key = memberKey(`analysis:${game.id}:draft`);
  const begin = (text?: string, options = analysis.origin.options): Draft | null => {
    if (!editor) return null;
    const begun = new Draft(game, editor, options, analysis.node.state, (fault) => {
      playSound('table.refuse');
      notify(faultText(kit, fault));
    });
    if (text !== undefined) begun.type(text);
    return begun;
  };
  const [draft, setDraft] = useState(() => {
    const linked = Object.fromEntries(new URLSearchParams(location.search));
    const { fen, ...choices } = 'fen' in linked || isFresh ? linked : readChoices(key);
    const options = optionsFrom(game, { ...choicesIn(game, analysis.origin.options), ...choices });
    return fen === undefined ? null : begin(fen, options);
  });
  useEffect(() => {
    if (!draft) return remove(key);
    return effect(() => writeJson(key, { ...choicesIn(game, draft.options.value), fen: draft.fen.value }));
  }, [draft]);
  useEffect(() => {
    const take = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text');
      if (!text || target instanceof HTMLInputElement || topDialog()) return;
      if (draft) return draft.type(text);
      const begun = begin(text);
      if (!begun?.typed.value?.fault || !FIRST_MOVE.test(text)) return setDraft(begun);
      navigate(BRING_IN);
      bringing().take(text);
    };
    document.addEventListener('paste', take);
    return () => document.removeEventListener('paste', take);
  }, [draft, analysis]);
  return { draft, edit: () => setDraft(begin()), close: () => setDraft(null) };
}
