export { defineRemote, type RemoteDeclaration } from './declaration';
export { type OnDemandModule, packageOf, type SharedModule } from './shared-modules';
export { type LifecycleProps, type Lifecycles, LIFECYCLES_MODULE } from './lifecycles';
export {
  type ChosenRecipients,
  Slot,
  slotContext,
  type SlotFill,
  type SlotId,
  type SlotProps,
  type SlotSource,
  useHasOlderSite,
  useSlotFills,
} from './slots';
