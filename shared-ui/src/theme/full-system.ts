// Not `defaultConfig`: its module builds a whole system of its own, which costs as much as ours.
import { createSystem, defaultBaseConfig, defineConfig, type SystemConfig } from '@chakra-ui/react';
import { defaultThemeConfig } from '@chakra-ui/react/theme';
import { withCachedRecipes } from './cached-recipes';
import { controlStyle, controlText, coreRecipeConfig } from './core-recipes';
import { tokenConfig } from './tokens';
import { withoutColorMix } from './without-color-mix';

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

/**
 * Chakra sets thirty variables on every element, and colors a selection by variables. Either makes the browser work
 * out each element's style from scratch, so here the variables are inherited, and the selection is `tokenConfig`'s.
 */
const { '*': everyElement, '*::selection': _selection, ...globalCss } = defaultThemeConfig.globalCss ?? {};
const { fontFeatureSettings, ...variables } = everyElement ?? {};
/** The portal has no dark mode, so Chakra's dark values are left out, which halves the work on these tokens. */
function inLight<Tokens>(tokens: Tokens): Tokens {
  if (typeof tokens !== 'object' || tokens === null) return tokens;
  if ('_light' in tokens) return tokens._light as Tokens;
  return Object.fromEntries(Object.entries(tokens).map(([name, inner]) => [name, inLight(inner)])) as Tokens;
}

const chakraConfig = {
  ...defaultThemeConfig,
  theme: { ...defaultThemeConfig.theme, semanticTokens: inLight(defaultThemeConfig.theme?.semanticTokens) },
  globalCss: { ...globalCss, '*': { fontFeatureSettings }, ':where(html, :host)': variables },
};

export const createFullSystem = (...more: SystemConfig[]) =>
  withCachedRecipes(
    createSystem(
      defaultBaseConfig,
      chakraConfig,
      tokenConfig,
      coreRecipeConfig,
      recipeConfig,
      withoutColorMix,
      ...more,
    ),
  );

export const fullSystem = createFullSystem();
