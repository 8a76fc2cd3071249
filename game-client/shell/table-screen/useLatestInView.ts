import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Keeps a log scrolled to its end whenever `news` changes, and when turning the screen reflows its lines. */
export function useLatestInView(news: readonly unknown[]): RefObject<HTMLDivElement> {
  const scroller = useRef<HTMLDivElement>(null);
  const toEnd = () => scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  // After the frame, so that a move does not lay the page out twice.
  useEffect(toEnd, news);
  useEffect(() => {
    const observer = new ResizeObserver(toEnd);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  return scroller;
}
