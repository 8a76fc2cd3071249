import type { ButtonFace } from '../stage/buttons.js';
import { boundsOf, inset, type Point, type Rect } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import type { GridTools } from './layout.js';
import { crossingName } from './names.js';
import { canZoomIn, isZoomed, type Viewport } from './viewport.js';

export type Tool = ButtonFace & { readonly id: 'zoom-in' | 'zoom-out' | 'place'; readonly label: string };

/** The buttons beside a board that is too fine for fingers. */
export function toolsAt(places: GridTools, view: Viewport, aim: Point | null, t: Words): Tool[] {
  const label = aim ? t('grid.place', { point: crossingName(aim) }) : t('grid.aim');
  const text = places.place.width > places.place.height ? label : undefined;
  return [
    {
      id: 'zoom-out',
      rect: places.zoomOut,
      icon: 'minus',
      label: t('grid.zoomOut'),
      enabled: isZoomed(view),
    },
    { id: 'zoom-in', rect: places.zoomIn, icon: 'plus', label: t('grid.zoomIn'), enabled: canZoomIn(view) },
    {
      id: 'place',
      rect: places.place,
      icon: aim || !text ? 'check' : undefined,
      label,
      text,
      enabled: aim !== null,
    },
  ];
}

/** All of them, with room for their shadows. */
export function areaOfTools({ zoomIn, zoomOut, place }: GridTools): Rect {
  const farCorner = { x: place.x + place.width, y: place.y + place.height };
  return inset(boundsOf([zoomIn, zoomOut, farCorner]), -zoomIn.width / 4);
}
