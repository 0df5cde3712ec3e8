import type { IconDrawing } from '../manifest';

interface IconModule {
  __iconData: { node: IconDrawing };
}

/** A Lucide icon as data, so that the host can draw any remote's icon without holding them all. */
export async function iconDrawing(name: string): Promise<IconDrawing> {
  const { default: icons } = await import('lucide-react/dynamicIconImports.mjs');
  if (!Object.hasOwn(icons, name))
    throw new Error(`Lucide has no icon called "${name}". Names look like "calendar-days".`);
  const icon = (await icons[name as keyof typeof icons]()) as unknown as IconModule;
  return icon.__iconData.node.map(([shape, { key, ...attributes }]) => [shape, attributes]);
}
