import { Component, Suspense, type ReactNode } from 'react';

interface DeferredProps {
  /** Called when the children fail, which leaves nothing in their place. */
  onFailure: (error: unknown) => void;
  children: ReactNode;
}

/** Holds a lazy component. Without it, code that fails to arrive would take the whole page down. */
export class Deferred extends Component<DeferredProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown) {
    this.props.onFailure(error);
  }

  override render() {
    return this.state.failed ? null : <Suspense>{this.props.children}</Suspense>;
  }
}
