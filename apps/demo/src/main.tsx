import { mount } from './mount'
import { PlayPage } from './play/play-page'
import './styles/site.css'
import './styles/play.css'
import { visitorsLanguages } from './words/languages'

void mount(<PlayPage />, visitorsLanguages())
