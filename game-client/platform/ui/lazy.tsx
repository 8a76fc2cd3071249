import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { Unopened } from './Notice.js';
import { notifyError } from './notify.js';
import { loadWords } from '../words/words.js';
import { reloadIfStale } from '../net/upgrade.js';
import { useLoaded } from '../sync/query.js';

type Load<Props> = () => Promise<ComponentType<Props>>;

const withWords = async <Props,>(load: Load<Props>, namespaces: readonly string[]) =>
  (await Promise.all([load(), loadWords(...namespaces)]))[0];

/** A page whose code and words are fetched when it first opens. */
export function lazyPage<Props extends object>(
  load: Load<Props>,
  ...namespaces: string[]
): FunctionComponent<Props> {
  return (props) => {
    const page = useLoaded(() => withWords(load, namespaces).catch(reloadIfStale), []);
    return page.status === 'ready' ? <page.value {...props} /> : <Unopened page={page} />;
  };
}

function reloadIfStaleAndIdle(error: unknown): Promise<never> {
  if (document.querySelector('.stage')) throw error;
  return reloadIfStale(error);
}

/** The same for a dialog or a section: nothing shows until it has come, and a failure is a toast. */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  ...namespaces: string[]
): FunctionComponent<Props> {
  return (props) => {
    const part = useLoaded(() => withWords(load, namespaces).catch(reloadIfStaleAndIdle), []);
    useEffect(() => {
      if (part.status !== 'failed') return;
      notifyError(part.error);
      // Otherwise a dialog that never came would count as open, and its button would do nothing more.
      (props as { onClose?: () => void }).onClose?.();
    }, [part]);
    return part.status === 'ready' ? <part.value {...props} /> : null;
  };
}
