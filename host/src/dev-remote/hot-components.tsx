import type { HotComponents } from '@hearthline/platform/dev';
import { type FunctionComponent, useSyncExternalStore } from 'react';

/** Every build's version of one component. */
interface Family {
  current: FunctionComponent;
  StandIn: FunctionComponent;
}

interface Signature {
  hooks: string;
  alwaysReset?: boolean;
  customHooks?: () => unknown[];
}

const isPlainFunction = (type: unknown): type is FunctionComponent =>
  typeof type === 'function' && !type.prototype?.isReactComponent;

/**
 * Fast Refresh for a production React, which has no hooks for it. React renders a stand-in that never changes,
 * and the stand-in calls the newest build's function, so state outlives an edit.
 */
export function createHotComponents() {
  const byName = new Map<string, Family>();
  const byType = new WeakMap<object, Family>();
  const signatures = new WeakMap<object, Signature>();
  const listeners = new Set<() => void>();
  let edits = 0;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  const useEdits = () => useSyncExternalStore(subscribe, () => edits);

  /** The hooks that a function calls, however indirectly. State cannot be kept when they change. */
  function hooksOf(type: unknown, callers: unknown[] = []): string {
    const signature = isPlainFunction(type) && !callers.includes(type) && signatures.get(type);
    if (!signature) return '';
    const nested = signature.customHooks?.().map((hook) => hooksOf(hook, [...callers, type]));
    return JSON.stringify([signature.hooks, signature.alwaysReset && edits, nested]);
  }

  function newFamily(current: FunctionComponent): Family {
    const Body = ({ render, props }: { render: FunctionComponent; props: object }) => render(props);
    function StandIn(props: object) {
      useEdits();
      return <Body key={hooksOf(family.current)} render={family.current} props={props} />;
    }
    const family = { current, StandIn };
    return family;
  }

  const hot: HotComponents = {
    registrar: (file) => (type, name) => {
      if (!isPlainFunction(type)) return;
      const family = byName.get(`${file} ${name}`) ?? newFamily(type);
      family.current = type;
      byName.set(`${file} ${name}`, family);
      byType.set(type, family);
    },
    signer: () => (type, hooks, alwaysReset, customHooks) => {
      if (isPlainFunction(type) && hooks !== undefined)
        signatures.set(type, { hooks, alwaysReset, customHooks });
      return type;
    },
    standIn: <T,>(type: T) => ((isPlainFunction(type) && byType.get(type)?.StandIn) || type) as T,
  };

  return {
    ...hot,
    useEdits,
    /** Shows what has been registered since the last call. */
    refresh() {
      edits += 1;
      listeners.forEach((listener) => listener());
    },
  };
}
