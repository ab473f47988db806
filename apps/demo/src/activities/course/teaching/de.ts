import type { Teaching } from '.'

/** Model-translated. */
export const de: Teaching = {
  'first-line': [
    'Die erste Reihe',
    'Schieb den Stein über die Lücke und lass ihn fallen: Eine Reihe ohne Lücken verschwindet.',
  ],
  turn: ['Dreh ihn', 'Dreh den Stein, bis er die Form der Lücke hat; sein Umriss zeigt, wo er landet.'],
  steps: ['Stufen', 'Ein stehendes S oder Z braucht eine Stufe von einem Feld: S geht rechts hinunter, Z links.'],
  hold: ['Leg ihn beiseite', 'Passt ein Stein nirgends, dann halte ihn und spiel den nächsten.'],
  'four-lines': [
    'Vier auf einmal',
    'Füll alles bis auf eine Spalte und schick das I hinein, um vier Reihen auf einmal abzuräumen.',
  ],
  'top-down': [
    'Von oben',
    'Eine verdeckte Lücke öffnet sich, wenn die Reihe darüber verschwindet; grab also von oben nach unten.',
  ],
  'keep-it-open': ['Halt sie frei', 'Füll die obere Lücke so, dass der Rest des Steins nicht über der nächsten liegt.'],
  skim: ['Abtragen', 'Räum eine einzelne Reihe ab, um den Schacht zu öffnen, und heb das I für den Schacht auf.'],
  'three-holes': [
    'Zwei Lücken voraus',
    'Bei einem Stein pro Reihe darf kein Rest eine der Lücken verdecken, die noch kommen.',
  ],
  'first-tuck': ['Unters Dach', 'Senkst du einen Stein nur ab, kann er noch seitlich unter ein Dach rutschen.'],
  'long-tuck': [
    'Hinten zuerst',
    'Schieb den ersten Stein ganz unter den Vorsprung, bevor der zweite den Weg versperrt.',
  ],
  'foot-first': [
    'Fuß voran',
    'Zum Unterschieben braucht es Platz daneben: Halte das I und schieb zuerst den Fuß des L hinein.',
  ],
  's-twist': [
    'Der S-Dreh',
    'Dreh das S nach rechts, stell sein unteres Ende in die Lücke und dreh es noch einmal nach rechts.',
  ],
  'z-twist': ['Der Z-Dreh', 'Z ist das Spiegelbild von S; derselbe Trick geht also mit zwei Linksdrehungen.'],
  'l-twist': [
    'Der L-Dreh',
    'Häng das L mit der langen Seite nach unten in die Öffnung; eine Rechtsdrehung legt es flach hinein.',
  ],
  't-spin-single': [
    'Der erste T-Spin',
    'Senk das T aufrecht neben dem Dach ab und dreh es als allerletzte Bewegung in die Lücke.',
  ],
  't-spin-double': [
    'T-Spin doppelt',
    'Senk das T mit der flachen Seite zum Dach ab und dreh es dann mit der Spitze nach unten.',
  ],
  mini: ['Ein Mini', 'Leg das T flach an die Wand und dreh es nach rechts: Die Wand stößt es in die Lücke.'],
  roof: [
    'Bau das Dach',
    'Die Lücke braucht ein Dach über einer Ecke; ein liegendes Z oder S baut es und füllt dabei die Reihe.',
  ],
  'save-the-t': ['Spar das T auf', 'Halte das T, während die anderen Steine beide Reihen und das Dach fertig bauen.'],
  'two-doubles': [
    'Zweimal in Folge',
    'Der erste Spin legt die nächste Lücke frei; ihr Dach liegt auf der anderen Seite, also dreh andersherum.',
  ],
  't-spin-triple': [
    'T-Spin dreifach',
    'Schieb das flache T unter den Vorsprung und dreh es nach rechts: Es rutscht zwei Reihen hinab.',
  ],
  'triple-roof': [
    'Ein Vorsprung für drei',
    'Ein Dreifacher braucht einen Vorsprung über der Öffnung und darunter eine freie Reihe für das T.',
  ],
  'two-in-a-row': [
    'Zwei nacheinander',
    'Eine Kombo zählt die Steine, die nacheinander je eine Reihe abräumen; einer ohne Reihe beendet sie.',
  ],
  'one-at-a-time': [
    'Eine nach der anderen',
    'Damit die Kombo hält, räum mit jedem Stein eine Reihe ab und lass eine Form für den nächsten übrig.',
  ],
  'four-wide': [
    'Vier breit',
    'In einem vier Felder breiten Schacht mit drei Blöcken kann jeder Stein eine Reihe abräumen und wieder drei übrig lassen.',
  ],
  'long-combo': [
    'Eine lange Kombo',
    'Lies vor jedem Zug die Vorschau und halte einen Stein, wenn er die Serie beenden würde.',
  ],
  'let-it-fall': [
    'Lass ihn fallen',
    'Hier fallen lose Steine nach dem Abräumen und können eine Lücke füllen, an die du nie kämst.',
  ],
  'cut-a-piece': [
    'Zerschneide einen Stein',
    'Auch der Rest deines eigenen Steins fällt; lass ihn also über der verdeckten Lücke stehen.',
  ],
  chain: ['Eine Kette', 'Setz über jede verdeckte Lücke einen Block, dann löst eine Reihe alle anderen aus.'],
  pair: ['Ein Paar', 'Zwei J oder zwei L ergeben einen vier Felder breiten Kasten, wenn eines auf dem Kopf steht.'],
  box: [
    'Ein Kasten aus dreien',
    'Ein L und ein J umschließen ein S und füllen so einen Kasten, vier breit und drei hoch.',
  ],
  'from-nothing': [
    'Aus dem Nichts',
    'Fünf Steine füllen genau zwei Reihen: Denk in Kästen und lass nichts in die dritte Reihe ragen.',
  ],
  'mid-clear': [
    'Unterwegs abräumen',
    'Eine Reihe, die unterwegs verschwindet, verbindet die Lücken darüber und darunter zu einer neuen Form.',
  ],
  'four-rows': [
    'Vier Reihen',
    'Sechzehn freie Felder brauchen vier deiner fünf Steine; trenn nie eine Lücke ab, die kein Vielfaches von vier ist.',
  ],
}
