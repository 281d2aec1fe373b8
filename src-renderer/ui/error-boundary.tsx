import { RotateCcw, TriangleAlert } from 'lucide-react'
import { Component, type ReactElement, type ReactNode } from 'react'
import { messageOf } from '@shared/user-error'
import { Button } from './button'
import { Notice, Stack } from './layout'

interface Props {
  children: ReactNode
  frame?(message: ReactElement): ReactNode
}

/** The campaign lives outside React, so a part that fails can start again with the work intact. */
export class ErrorBoundary extends Component<Props, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null }

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children
    const message = (
      <Stack>
        <Notice tone="danger" icon={TriangleAlert}>
          This part of the window failed. Your work is safe. <span className="muted">{this.state.fault}</span>
        </Notice>
        <Button icon={RotateCcw} onClick={() => this.setState({ fault: null })}>
          Try again
        </Button>
      </Stack>
    )
    return this.props.frame?.(message) ?? message
  }
}
