import type { SystemContext } from '@chakra-ui/react';

/** Chakra compiles an element's recipe anew at each render, and with it loses what that recipe has worked out. */
export function withCachedRecipes(system: SystemContext): SystemContext {
  const compiled = new WeakMap<object, unknown>();
  const cva = (recipe: object) => {
    if (!compiled.has(recipe)) compiled.set(recipe, system.cva(recipe));
    return compiled.get(recipe);
  };
  return { ...system, cva: cva as SystemContext['cva'] };
}
