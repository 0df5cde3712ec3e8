import { createSystem, defaultConfig, defineConfig } from '@chakra-ui/react';
import { controlStyle, controlText, coreRecipeConfig } from './core-recipes';
import { tokenConfig } from './tokens';

const brand = { colorPalette: 'brand' };

const recipeConfig = defineConfig({
  theme: {
    recipes: {
      badge: { base: { borderRadius: 'full' } },
      textarea: { variants: { size: { md: controlText }, variant: { outline: controlStyle } } },
    },
    slotRecipes: {
      checkbox: {
        slots: [],
        base: { root: brand, label: { fontWeight: 'normal' } },
        variants: { variant: { solid: { control: controlStyle } } },
      },
      nativeSelect: {
        slots: [],
        variants: { size: { md: { field: controlText } }, variant: { outline: { field: controlStyle } } },
      },
      progress: { slots: [], base: { root: brand } },
      radioGroup: { slots: [], base: { root: brand } },
      switch: { slots: [], base: { root: brand } },
      tabs: { slots: [], base: { trigger: brand } },
    },
  },
});

export const fullConfigs = [tokenConfig, coreRecipeConfig, recipeConfig];

export const fullSystem = createSystem(defaultConfig, ...fullConfigs);
