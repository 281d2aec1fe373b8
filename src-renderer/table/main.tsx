import '../ui/theme.css'
import './table.css'
import { createRoot } from 'react-dom/client'
import { TABLE_READY, type ToTable } from './messages'
import { TablePage } from './table-page'
import { receive } from './table-store'

const gmWindow: Window | null = window.opener
addEventListener('message', (event: MessageEvent<ToTable>) => {
  if (event.source === gmWindow && event.origin === origin) receive(event.data)
})
gmWindow?.postMessage(TABLE_READY, '/')
createRoot(document.getElementById('root')!).render(<TablePage />)
