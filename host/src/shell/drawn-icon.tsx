import { createElement } from 'react';
import type { NavigationEntry } from '../portal/site-map';

/** Draws an icon of a manifest as Lucide would. */
export function DrawnIcon({ drawing, size }: { drawing: NavigationEntry['drawing']; size: number }) {
  if (!Array.isArray(drawing)) return createElement(drawing, { size, 'aria-hidden': true });
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      {drawing.map(([shape, attributes], key) => createElement(shape, { ...attributes, key }))}
    </svg>
  );
}
