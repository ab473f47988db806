import type { Teaching } from '.'

/** Model-translated. */
export const es: Teaching = {
  'first-line': ['La primera línea', 'Lleva la pieza sobre el hueco y suéltala: una fila sin huecos desaparece.'],
  turn: ['Gírala', 'Gira la pieza hasta que tenga la forma del hueco; su silueta muestra dónde caerá.'],
  steps: [
    'Escalones',
    'Una S o una Z de pie necesita un escalón de una celda: la S baja a la derecha y la Z a la izquierda.',
  ],
  hold: ['Guárdala', 'Si una pieza no encaja en ningún sitio, mándala a la reserva y juega la siguiente.'],
  'four-lines': [
    'Cuatro de golpe',
    'Llena todo menos una columna y mete por ella la I para eliminar cuatro líneas a la vez.',
  ],
  'top-down': [
    'Desde arriba',
    'Un hueco tapado se abre al eliminar la fila de encima, así que excava de arriba abajo.',
  ],
  'keep-it-open': ['No lo tapes', 'Llena el hueco de arriba de modo que el resto de la pieza no tape el siguiente.'],
  skim: ['Destapar', 'Elimina una sola línea para destapar el pozo, y deja la I para el pozo.'],
  'three-holes': [
    'Mira dos huecos más abajo',
    'Con una pieza por fila, ningún resto debe tapar los huecos que quedan.',
  ],
  'first-tuck': ['Bajo el techo', 'Si bajas una pieza sin soltarla, aún puede deslizarse de lado bajo un techo.'],
  'long-tuck': [
    'Primero el fondo',
    'Desliza la primera pieza hasta el fondo del saliente antes de que la segunda cierre el paso.',
  ],
  'foot-first': [
    'El pie primero',
    'Para deslizar hace falta sitio al lado: guarda la I y mete primero el pie de la L.',
  ],
  's-twist': [
    'El giro de la S',
    'Gira la S a la derecha, apoya su extremo bajo en el hueco y vuelve a girarla a la derecha.',
  ],
  'z-twist': [
    'El giro de la Z',
    'La Z es el reflejo de la S, así que el mismo truco sale con dos giros a la izquierda.',
  ],
  'l-twist': [
    'El giro de la L',
    'Cuelga la L en la abertura con el lado largo hacia abajo; un giro a la derecha la tumba dentro.',
  ],
  't-spin-single': [
    'El primer T-spin',
    'Baja la T de pie junto al techo y, como último movimiento, gírala dentro del hueco.',
  ],
  't-spin-double': ['T-spin doble', 'Baja con el lado plano de la T hacia el techo y gírala para que apunte al suelo.'],
  mini: ['Un mini', 'Apoya la T plana contra la pared y gírala a la derecha: la pared la empuja al hueco.'],
  roof: [
    'Pon el techo',
    'El hueco necesita techo en una esquina, y una Z o una S tumbada lo pone mientras llena la fila.',
  ],
  'save-the-t': ['Reserva la T', 'Deja la T en reserva mientras las otras piezas completan las dos filas y el techo.'],
  'two-doubles': [
    'Uno tras otro',
    'El primer giro destapa otro hueco, con el techo al otro lado: gira en sentido contrario.',
  ],
  't-spin-triple': [
    'T-spin triple',
    'Desliza la T plana bajo el saliente y gírala a la derecha: el rebote la baja dos filas.',
  ],
  'triple-roof': [
    'Un saliente para el triple',
    'Un triple necesita un saliente sobre la abertura, con una fila libre debajo para deslizar la T.',
  ],
  'two-in-a-row': [
    'Dos seguidas',
    'Un combo cuenta las piezas seguidas que eliminan una línea; si una no elimina nada, se acaba.',
  ],
  'one-at-a-time': [
    'De una en una',
    'Para alargar un combo, elimina una línea con cada pieza y deja una forma que sirva a la siguiente.',
  ],
  'four-wide': [
    'Cuatro de ancho',
    'En un pozo de cuatro de ancho con tres celdas dentro, cada pieza puede eliminar una línea y dejar otras tres.',
  ],
  'long-combo': [
    'Un combo largo',
    'Mira las próximas piezas antes de cada jugada y usa la reserva si una fuera a romper la racha.',
  ],
  'let-it-fall': [
    'Déjala caer',
    'Aquí las piezas sueltas caen tras eliminar una línea y pueden llenar un hueco al que no llegas.',
  ],
  'cut-a-piece': [
    'Corta una pieza',
    'Lo que queda de tu propia pieza también cae, así que déjalo sobre el hueco oculto.',
  ],
  chain: ['Una cadena', 'Deja una celda sobre cada hueco oculto y una sola línea desencadenará todas las demás.'],
  pair: ['Una pareja', 'Dos J, o dos L, forman una caja de cuatro de ancho si una va boca abajo.'],
  box: ['Una caja de tres', 'Una L y una J rodean a una S y llenan una caja de cuatro de ancho y tres de alto.'],
  'from-nothing': [
    'Desde cero',
    'Cinco piezas llenan justo dos filas: piensa en cajas y no dejes ninguna celda en la tercera fila.',
  ],
  'mid-clear': [
    'Elimina por el camino',
    'Una línea eliminada por el camino une los huecos de arriba y de abajo en una forma nueva.',
  ],
  'four-rows': [
    'Cuatro filas',
    'Dieciséis celdas vacías piden cuatro de tus cinco piezas; no aísles nunca un hueco que no sea múltiplo de cuatro.',
  ],
}
