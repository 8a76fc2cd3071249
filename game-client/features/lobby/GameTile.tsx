import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import lessonsPicture from '../../../assets/art/lessons/path.svg';
import type { SceneManifest } from '../../../scenes/manifest.js';
import { gamePath, lessonsPath } from '../../platform/routes.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName, t } from '../../platform/words/words.js';

const InviteDialog = lazyPart(async () => (await import('../turns/InviteDialog.js')).InviteDialog, 'table');

export function GameTile({ entry }: { entry: SceneManifest }) {
  const [inviting, setInviting] = useState(false);
  const { id, kind } = entry;
  const game = gameName(id);
  return (
    <li class="tile" data-game={id}>
      <img src={tileOf(id)} alt="" width={320} height={200} />
      <h2>{game}</h2>
      <p>{t(`catalog:${id}.tagline`)}</p>
      <div class="tile-actions">
        <Link class="button primary" href={gamePath(id)} aria-label={t('lobby.playNamed', { game })}>
          <Icon name="play" />
          {t('lobby.play')}
        </Link>
        {kind === 'turns' && (
          <Button
            appearance="icon"
            icon="invite"
            label={t('lobby.inviteNamed', { game })}
            onClick={() => setInviting(true)}
          />
        )}
      </div>
      {kind === 'turns' && entry.course && (
        <Link class="tile-lessons" href={lessonsPath(id)} title={t('lessons.title')}>
          <img src={lessonsPicture} alt={t('lessons.named', { game })} width={48} height={48} />
        </Link>
      )}
      {inviting && kind === 'turns' && <InviteDialog entry={entry} onClose={() => setInviting(false)} />}
    </li>
  );
}
