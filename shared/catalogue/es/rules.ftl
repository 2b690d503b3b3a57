rules-my-table = Mi mesa
rules-table = Mesa
    .help = Crea una mesa con las reglas de una de serie o ya preparada, o elige una de las tuyas para editarla.
rules-new-like = Nueva, como { $table }
rules-with-edge = { $table }, ventaja { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
rules-start = Saldo inicial
    .help = El saldo, en dólares, con el que empieza una partida nueva en esta mesa.
    .too-small = Eso no cubriría la apuesta mínima.
    .at-new-game = El nuevo saldo llega con Archivo, Nueva partida.
rules-name = Nombre
    .help = Cómo se llama la mesa en el menú Mesa.
rules-edge = Ventaja: { $edge }.
    .help = Lo que gana en promedio una ronda con zapato nuevo y el mejor juego, en proporción a la apuesta.
rules-edge-unknown = Ventaja: sin datos.
rules-delete = Eliminar
    .help = Elimina esta mesa y su saldo.
    .title = Eliminar mesa
    .question = ¿Eliminar { $table }, con su saldo?
    .unsaved = Esta mesa aún no se ha guardado.
rules-deleted = Se eliminó { $table }.
rules-save = Guardar
    .help = Deja esta mesa en el menú Mesa.
rules-save-and-play = Guardar y jugar
    .help = Guarda esta mesa y te lleva a ella.
rules-saved = Se guardó { $table }.
rules-old-rules-first = Esta ronda se termina con las reglas anteriores.
rules-in-table-menu = Está en el menú Mesa.
rules-note-no-splitting = Si no se divide, las otras reglas de dividir no hacen nada.
rules-note-resplit = Para volver a dividir ases hacen falta 3 o 4 manos.
rules-note-blackjack-pays-less = El blackjack paga menos que otras victorias.

rules-group-dealer = Zapato y crupier
rules-group-splitting = Dividir
rules-group-money = Dinero
rules-group-choices = Tus opciones
rules-decks = Barajas
    .help = Cuántas barajas se mezclan juntas.
rules-shuffle-at = Barajar al
    .help = El zapato se baraja tras repartir { $cut } de sus { $size } cartas.
rules-dealerHitsSoft17 = Pide con 17 blando
    .help = El crupier pide con un 17 que tenga un as de 11.
rules-dealerPeeks = Mira si tiene blackjack
    .help = Con un as o un diez a la vista, el blackjack del crupier acaba la ronda antes de que puedas doblar o dividir.
rules-dealerPlaysAfterBust = Sigue jugando si te pasas
    .help = El crupier acaba su mano. No cambia ningún resultado, pero ves más cartas.
rules-maxSplitHands = Dividir
    .help = En cuántas manos puede convertirse una pareja.
    .option =
        { $hands ->
            [1] Nunca
           *[other] En { $hands } manos
        }
rules-doubleAfterSplit = Doblar tras dividir
    .help = Se puede doblar una mano que viene de dividir.
rules-splitUnlikeTens = Dividir dieces mixtos
    .help = Dos cartas cualesquiera que valgan 10 son pareja, como un rey y un 10.
rules-resplitAces = Redividir ases
    .help = Un as dividido que recibe otro as puede dividirse de nuevo.
rules-hitSplitAces = Pedir tras dividir ases
    .help = Sin esto, los ases divididos reciben una carta cada uno.
rules-blackjackPays = Blackjack
    .help = Lo que paga un blackjack.
rules-winPays = Otras manos
    .help = Lo que paga cualquier otra victoria.
rules-charlie = Charlie
    .help = Con este número de cartas sin pasarte ganas, tenga lo que tenga el crupier.
    .option =
        { $cards ->
            [0] No
           *[other] { $cards } cartas
        }
rules-least = Mínimo
    .help = La menor apuesta inicial en una mano.
rules-most = Máximo
    .help = La mayor apuesta inicial en una mano. Al doblar y dividir puede superarse.
rules-doubleOn = Doblar con
    .help = Con qué dos primeras cartas se puede doblar.
    .option =
        { $least ->
            [9] 9 a 11 duros
            [10] 10 u 11 duros
           *[other] Cualquier total
        }
rules-insurance = Seguro
    .help = Con un as a la vista, puedes apostar al blackjack del crupier.
rules-lateSurrender = Rendición tardía
    .help = Tras el vistazo del crupier, puedes renunciar a tus dos primeras cartas por media apuesta.
rules-earlySurrender = Rendición temprana
    .help = Sin vistazo, puedes renunciar a tus dos primeras cartas por media apuesta, aunque el crupier tenga blackjack.
    .option =
        { $to ->
            [noCard] No
            [notAce] Salvo con as
           *[any] Siempre
        }
rules-originalBetOnly = Perder solo la inicial
    .help = Sin vistazo, el blackjack del crupier se lleva tu apuesta inicial y devuelve lo puesto al doblar y dividir.

rules-row-shuffle = Se baraja
    .value = Tras { $cut } de las { $size } cartas, entre rondas
rules-row-blackjack = El blackjack paga
rules-row-wins = Otras victorias pagan
rules-row-double = Doblar
    .value =
        { $least ->
            [9] Con 9 a 11 duros
            [10] Con 10 u 11 duros
           *[other] Con dos cartas cualesquiera
        }
rules-row-split =
    { $hands ->
        [1] No
       *[other] Hasta { $hands } manos
    }
rules-row-early-surrender =
    { $to ->
        [noCard] No
        [notAce] Salvo contra un as
       *[any] Sí
    }
rules-row-dealers-blackjack = Un blackjack del crupier se lleva
    .value =
        { $originalBetOnly ->
            [true] Solo la apuesta inicial
           *[false] Todo lo apostado
        }
rules-row-charlie =
    { $cards ->
        [0] No
       *[other] { $cards } cartas
    }
