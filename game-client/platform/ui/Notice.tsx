import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import drifting from '../../../assets/art/shell/drifting.svg?no-inline';
import { ApiError } from '../net/api.js';
import { explain } from '../net/errors.js';
import { LOBBY } from '../routes.js';
import type { Loaded } from '../sync/query.js';
import { t } from '../words/words.js';
import { Button } from './Button.js';

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  readonly children?: ComponentChildren;
}

/** A whole page that says one thing. */
export function Notice({ title, text, children }: NoticeProps) {
  return (
    <main class="notice">
      <img src={drifting} alt="" />
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="button-row">{children}</div>
    </main>
  );
}

export function LobbyLink() {
  return (
    <Link class="button" href={LOBBY}>
      {t('allGames')}
    </Link>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }) {
  return (
    <Notice title={t('failure.title')} text={explain(error)}>
      <Button appearance="primary" icon="restart" label={t('failure.retry')} onClick={retry} />
      {location.pathname !== LOBBY && <LobbyLink />}
    </Notice>
  );
}

/** Says why a part of a page could not be loaded, by the `refusals` of `words`. Otherwise it shows nothing. */
export function Unread({ of, words }: { of: Loaded<unknown>; words?: string }) {
  if (of.status !== 'failed') return null;
  const isFinal = of.error instanceof ApiError && !of.error.isPassing;
  return (
    <p class="empty" role="alert">
      {explain(of.error, words)}{' '}
      {!isFinal && (
        <Button appearance="quiet" icon="restart" label={t('failure.retry')} onClick={of.reload} />
      )}
    </p>
  );
}

export function NotFound() {
  return (
    <Notice title={t('notFound.title')} text={t('notFound.text')}>
      <LobbyLink />
    </Notice>
  );
}

export function Spinner() {
  return <div class="spinner" role="status" aria-label={t('loading')} />;
}

/** Stands in for a page whose code has not come. A script that failed once can be asked for again only by a reload. */
export function Unopened({ page }: { page: Loaded<unknown> }) {
  return page.status === 'failed' ? (
    <Failure error={page.error} retry={() => location.reload()} />
  ) : (
    <Spinner />
  );
}
