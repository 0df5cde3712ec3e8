export { defineRemote, type RemoteDeclaration } from './declaration';
export { type OnDemandModule, packageOf, type SharedModule } from './shared-modules';
export { type LifecycleProps, type Lifecycles, lifecyclesModuleOf } from './lifecycles';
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
