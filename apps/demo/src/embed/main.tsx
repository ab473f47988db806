import { mount } from '../mount'
import '../styles/site.css'
import '../styles/embed.css'
import { visitorsLanguages } from '../words/languages'
import { EmbedPage } from './embed-page'

void mount(<EmbedPage />, visitorsLanguages())
