import { mount } from '../mount'
import '../styles/site.css'
import '../styles/embed.css'
import { EmbedPage } from './embed-page'

void mount(<EmbedPage />, { isVisitors: true })
