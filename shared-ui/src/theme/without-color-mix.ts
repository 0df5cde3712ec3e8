import { defineConfig } from '@chakra-ui/react';

const MIXED = ['background', 'backgroundColor', 'color', 'borderColor', 'textDecorationColor'];
const SHADOW_DEPTHS = { xs: 1, sm: 2, md: 4, lg: 8, xl: 16 };
const INK = 'rgb(21 27 40 / 0.15)';

/**
 * Chakra makes see-through colors with `color-mix()`, which Safari has from 16.2. Before that a menu would have no
 * edge, and a button under the pointer no ground. With its `--mix-` variables unset, Chakra takes the solid color.
 */
export const withoutColorMix = defineConfig({
  globalCss: {
    '*, *::before': {
      '@supports not (color: color-mix(in srgb, red, red))': Object.fromEntries([
        ...MIXED.map((property) => [`--mix-${property}`, 'initial !important']),
        ...Object.entries(SHADOW_DEPTHS).map(([size, depth]) => [
          `--chakra-shadows-${size}`,
          `0 ${depth}px ${2 * depth}px ${INK}, 0 0 0 1px ${INK}`,
        ]),
      ]),
    },
  },
});
