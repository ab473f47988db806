import { QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import { queries } from './base/queries'
import { takeTokenFromAddress } from './base/token'
import './styles/page.css'

takeTokenFromAddress()
addEventListener('hashchange', takeTokenFromAddress)

createRoot(document.getElementById('page')!).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
)
