import { createSystem, defaultBaseConfig } from '@chakra-ui/react';
import {
  buttonRecipe,
  fieldSlotRecipe,
  headingRecipe,
  inputRecipe,
  linkRecipe,
  spinnerRecipe,
} from '@chakra-ui/react/theme';
import { coreRecipeConfig } from './core-recipes';
import { tokenConfig } from './tokens';

export const createCoreSystem = () =>
  createSystem(
    defaultBaseConfig,
    {
      preflight: true,
      cssVarsPrefix: 'chakra',
      cssVarsRoot: ':where(html, .chakra-theme)',
      theme: {
        recipes: {
          button: buttonRecipe,
          heading: headingRecipe,
          input: inputRecipe,
          link: linkRecipe,
          spinner: spinnerRecipe,
        },
        slotRecipes: { field: fieldSlotRecipe },
      },
    },
    tokenConfig,
    coreRecipeConfig,
  );
