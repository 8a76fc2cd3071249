import { Fragment } from 'preact';
import { findArcadeGame } from '../../../engine/arcade/registry.js';
import { findGame } from '../../../scenes/registry.js';
import { variantName } from '../arcade/variants.js';
import { inGame, type View } from './figures.js';
import { LadderPanel, t } from './Panel.js';
import { TrendPanel } from './TrendPanel.js';
import { AgainstComputer, HeadToHead, Standings, Streaks } from './TurnPanels.js';

type GameView = View & { readonly game: string };

function PuzzlePanels({ stats, period, game }: GameView) {
  return (
    <>
      <LadderPanel
        name="standings"
        icon="trophy"
        title={t('standings.title')}
        rows={stats.puzzles[game] ?? []}
        columns={{
          rating: ({ rating }) => rating,
          solved: (row) => (period === 'month' ? row.solvedThisMonth : row.solved),
          days: ({ streak }) => streak,
        }}
      />
      <TrendPanel game={game} title={t('trend.rating')} />
    </>
  );
}

function ArcadePanels({ stats, period, game }: GameView) {
  const rules = findArcadeGame(game);
  return (
    <>
      {rules?.variants.map((variant) => {
        const titled = (key: string) => [variantName(rules, variant), t(key)].filter(Boolean).join(' · ');
        return (
          <Fragment key={variant}>
            <LadderPanel
              name="standings"
              icon="trophy"
              title={titled('standings.best')}
              rows={inGame(stats.arcade[period], game).filter((row) => row.variant === variant)}
              columns={{ best: ({ best }) => best, runs: ({ played }) => played }}
            />
            <TrendPanel game={game} variant={variant} title={titled('trend.scores')} />
          </Fragment>
        );
      })}
    </>
  );
}

/** The panels that suit the chosen game's kind, or those of all two-seat games together. */
export function GamePanels(view: View) {
  const { game } = view;
  const kind = findGame(game ?? '')?.kind;
  if (game && kind === 'puzzle') return <PuzzlePanels {...view} game={game} />;
  if (game && kind === 'arcade') return <ArcadePanels {...view} game={game} />;
  return (
    <>
      <Standings {...view} />
      {game && <TrendPanel game={game} title={t('trend.rating')} />}
      <HeadToHead {...view} />
      <AgainstComputer {...view} />
      <Streaks {...view} />
    </>
  );
}
