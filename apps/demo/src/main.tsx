import { mount } from './mount'
import { PlayPage } from './play/play-page'
import { PlayingProvider } from './play/playing'
import './styles/site.css'
import './styles/play.css'
import './styles/menu.css'

void mount(
  <PlayingProvider>
    <PlayPage />
  </PlayingProvider>,
  { isVisitors: true },
)
