import { defineConfig } from '@chakra-ui/react';

export const controlStyle = { bg: 'bg', borderColor: 'border.control' };

/** Phones zoom in on a field whose text is under 16 px. */
export const controlText = { textStyle: { base: 'md', md: 'sm' } };

/** Our changes to the recipes that both themes have. */
export const coreRecipeConfig = defineConfig({
  theme: {
    recipes: {
      button: {
        base: { fontWeight: 'semibold' },
        variants: {
          size: { md: { _icon: { width: '4.5', height: '4.5' } } },
          variant: {
            solid: { colorPalette: 'brand', _hover: { bg: 'colorPalette.fg' } },
            outline: { bg: 'bg', fontWeight: 'medium' },
            ghost: { fontWeight: 'medium' },
          },
        },
      },
      heading: { base: { letterSpacing: '-0.015em' } },
      input: { variants: { size: { md: controlText }, variant: { outline: controlStyle } } },
      link: { variants: { variant: { plain: { color: 'brand.600' }, underline: { color: 'brand.600' } } } },
    },
    slotRecipes: {
      field: { slots: [], base: { errorText: { textStyle: 'sm' } } },
    },
  },
});
