import { Component, type ReactNode } from 'react';

interface Props {
  /** A change of it gives the children another chance. */
  resetKey: string;
  fallback: ReactNode;
  children: ReactNode;
}

interface State {
  resetKey?: string;
  hasFailed?: boolean;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, hasFailed: false };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
