import type { Language } from '@hearthline/shared-api';
import type { ContentDraft, Label } from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import { type ComponentType, type Context, createContext, use } from 'react';

export interface ChosenRecipients {
  GroupIds: number[];
  ProfileIds: string[];
  /** Also the relatives of each resident among them. */
  IncludeFamilies: boolean;
}

/** Every slot, with the props that its fills get. Props may be added; any other change needs a new id. */
export interface SlotProps {
  /** A button in the top bar of every page. */
  'header-action@1': {
    /** The bar is a phone's, with room for an icon and a word. */
    compact: boolean;
  };
  /** The content of the legacy page or tab that its key names: `<page>` or `<page>/<tab>`. */
  'legacy-page@1': Record<never, never>;
  /** A tab on a profile's page, named by the fill's label. */
  'profile-tab@1': {
    /** The profile's CustomerProfileID. */
    profileId: string;
  };
  /** Chooses who gets a message. The page that shows it keeps the value. */
  'recipient-picker@1': {
    value: ChosenRecipients;
    onChange: (value: ChosenRecipients) => void;
    /** What is wrong with the choice, such as that it is empty. */
    error?: string;
    /** Offers no single profiles. */
    groupsOnly?: boolean;
    /** Leaves out "and their families", for a message that cannot go to them. */
    withoutFamilies?: boolean;
  };
  /** The editor of one channel's content, with its merge fields, files and tools. */
  'channel-editor@1': {
    channel: Channel;
    value: ContentDraft;
    onChange: (value: ContentDraft) => void;
    /** By the path of the field, such as `EmailContent.Subject`. */
    errors?: Record<string, string | undefined>;
    language: Language;
    /** What the message is about, which smart content starts from. */
    topic?: { name: string; description: string };
    /** Leaves out saving to the library and taking from it, for the library's own form. */
    withoutLibrary?: boolean;
    /** Leaves out a call's keypress answers, for a page that has its own. */
    withoutAnswers?: boolean;
    disabled?: boolean;
  };
  /** A message as a chosen recipient will get it, on each of the channels. */
  'message-preview@1': {
    channels: Channel[];
    value: ContentDraft;
    language: Language;
    location?: string;
    /** The day on which it will go, as yyyy-MM-dd, for the Date merge field. Without it, today. */
    date?: string;
    /** Those from whom the recipient is chosen. Without any, it is anyone on the roster. */
    recipients?: { GroupIds: number[]; ProfileIds: string[] };
  };
  /** Chooses an item's labels, and manages the account's. The page that shows it keeps the value. */
  'label-picker@1': {
    value: Label[];
    onChange: (value: Label[]) => void;
  };
}
export type SlotId = keyof SlotProps;

/** A fill whose gate the user passes. */
export interface SlotFill {
  slot: string;
  /** Tells it from the slot's other fills, where a page chooses among them. */
  key?: string;
  label: string;
  /** The name of the remote that it belongs to. */
  remote: string;
  module: string;
}

/** What the host, or a test, supplies. */
export interface SlotSource {
  /** In order. */
  fills: SlotFill[];
  Fill: ComponentType<{ fill: SlotFill; props: object }>;
  hasOlderSite?: boolean;
}

const CONTEXT = Symbol.for('hearthline.slots');

/** Each remote bundles its own copy of this file, so the one context is kept where all of them find it. */
export function slotContext(): Context<SlotSource | undefined> {
  const page = globalThis as { [CONTEXT]?: Context<SlotSource | undefined> };
  return (page[CONTEXT] ??= createContext<SlotSource | undefined>(undefined));
}

function useSlotSource(): SlotSource {
  const source = use(slotContext());
  if (!source) throw new Error('Slots work inside the portal, or under routeRenderer in a test.');
  return source;
}

/** The fills that this user may see, in order. It loads none of them. */
export function useSlotFills(id: SlotId): SlotFill[] {
  return useSlotSource().fills.filter((fill) => fill.slot === id);
}

/** Whether an older site shows the pages of `legacy-page@1` that nobody fills. */
export const useHasOlderSite = (): boolean => useSlotSource().hasOlderSite ?? false;

interface Place<Id extends SlotId> {
  id: Id;
  props: SlotProps[Id];
  /** Shows only the fills with this key. */
  fillKey?: string;
  /** Shows only this one of `useSlotFills`. */
  fill?: SlotFill;
}

const identityOf = (fill: SlotFill) => [fill.remote, fill.module, fill.key].join();

/** Shows a slot's fills. Each loads by itself and fails by itself. */
export function Slot<Id extends SlotId>({ id, props, fillKey, fill: only }: Place<Id>) {
  const { Fill } = useSlotSource();
  return useSlotFills(id)
    .filter((fill) => fillKey === undefined || fill.key === fillKey)
    .filter((fill) => !only || identityOf(fill) === identityOf(only))
    .map((fill) => <Fill key={identityOf(fill)} fill={fill} props={props} />);
}
