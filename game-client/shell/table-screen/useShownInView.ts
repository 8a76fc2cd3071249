import { useEffect, useRef } from 'preact/hooks';

function scrollToShown(list: HTMLElement): void {
  const moves = [...list.querySelectorAll('.move')];
  const shown = list.querySelector('[aria-current="true"]');
  if (shown && shown !== moves.at(-1)) shown.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  else if (list.dataset.unplayed === 'true') list.scrollTo(0, 0);
  else list.scrollTo(list.scrollWidth, list.scrollHeight);
}

/**
 * Keeps a list of moves scrolled to its end, or to the earlier move on the board, whenever `news` changes
 * and when turning the screen reflows it. One that says `data-unplayed` stays at its start.
 */
export function useShownInView(news: readonly unknown[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const follow = () => void (scroller.current && scrollToShown(scroller.current));
  // After the frame, so that a move does not lay the page out twice.
  useEffect(follow, news);
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  return scroller;
}
