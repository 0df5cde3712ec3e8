import type { SystemStyleObject } from '@hearthline/shared-ui';

/**
 * Shades each edge of a scrolling box beyond which there is more, since phones hide their scroll bars. A cover
 * in the ground's color moves with the content, and hides the shade once that end is reached.
 */
export function scrollHint(axis: 'x' | 'y', ground: string, shade: string): SystemStyleObject {
  const layers = (edge: string, inward: string) => {
    const size = (depth: string) => (axis === 'x' ? `${depth} 100%` : `100% ${depth}`);
    return [
      `linear-gradient(to ${inward}, ${ground} 50%, transparent) ${edge} / ${size('3rem')} no-repeat local`,
      `linear-gradient(to ${inward}, ${shade}, transparent) ${edge} / ${size('1.25rem')} no-repeat scroll`,
    ];
  };
  const [start, end] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  return { background: [...layers(start, end), ...layers(end, start)].join(', ') };
}
