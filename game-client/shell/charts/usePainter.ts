import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { paletteOf, theme } from '../../platform/session/theme.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { Painter, Picture } from './painter.js';

/** Fetches Pixi, and paints the canvas whenever the picture, the theme or the size of its parent changes. */
export function usePainter(canvas: RefObject<HTMLCanvasElement>, picture: Picture): void {
  const [painter, setPainter] = useState<Painter>();
  const palette = paletteOf(theme.value);

  useEffect(() => {
    const element = canvas.current;
    const plot = element?.parentElement;
    if (!element || !plot) return;
    const made = import('./painter.js').then(({ createPainter }) => createPainter(element, plot));
    const ready = made.then(setPainter, notifyError);
    return () =>
      void ready
        .then(() => made)
        .then(
          (each) => each.destroy(),
          () => undefined,
        );
  }, []);

  useEffect(() => {
    const plot = canvas.current?.parentElement;
    if (!painter || !plot) return;
    // An observer also fires once when it starts.
    const observer = new ResizeObserver(() => painter.paint(picture));
    observer.observe(plot);
    return () => observer.disconnect();
  }, [painter, picture, palette]);
}
