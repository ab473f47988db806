import { mount } from '../mount'
import '../styles/site.css'
import '../styles/embed.css'
import { loadDraft } from './draft'
import { EmbedPage } from './embed-page'

void loadDraft().then(() => mount(<EmbedPage />, { isVisitors: true }))
