import { missingFor, useSession } from '@hearthline/shared-auth';
import type { Gate } from '@hearthline/shared-api';
import { type ComponentType, createElement, type ReactNode } from 'react';
import { slotContext, type SlotFill, type SlotId, type SlotProps, type SlotSource } from '../slots';

/** What stands in for another remote's fill. */
export type TestFill = {
  [Id in SlotId]: { slot: Id; Component: ComponentType<SlotProps[Id]>; key?: string; label?: string };
}[SlotId];

export interface LoadedFill extends SlotFill {
  gate?: Gate;
  Component: TestFill['Component'] | ComponentType;
}

const Fill: SlotSource['Fill'] = ({ fill, props }) =>
  createElement((fill as LoadedFill).Component as ComponentType, props);

export function TestSlots({ fills, children }: { fills: LoadedFill[]; children: ReactNode }) {
  const session = useSession();
  const value = { fills: fills.filter(({ gate = {} }) => !missingFor(session, gate)), Fill };
  return createElement(slotContext(), { value }, children);
}
