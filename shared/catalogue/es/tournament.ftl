tournament-name = Torneo { $code }
tournament-you = Tú
tournament-terms = Cinco jugadores empiezan con { $start } cada uno, y gana quien tenga más fichas tras { $rounds } rondas.
tournament-how-standings = Para oír las posiciones, pulsa { KEY("count") } o desliza a la derecha con 2 dedos.

tournament-play = Jugar
    .help = Te sienta a la mesa.
tournament-which = Partida
    .help = Un torneo sin terminar te espera.
    .new = Una nueva
    .earlier =
        { $people ->
            [one] { $code }, en la ronda { $round }
           *[other] { $code }, para { $people }, en la ronda { $round }
        }
tournament-casino = Casino
    .help = Cualquiera que esté abierto en la Gira. Se aplican sus reglas.
tournament-people = Jugadores
    .help = Los amigos se turnan en este equipo, y los habituales ocupan los demás asientos.
    .option =
        { $friends ->
            [0] Solo yo
            [one] Un amigo y yo
           *[other] { $friends } amigos y yo
        }
tournament-player = Jugador { $number }
tournament-persons-name =
    { $friend ->
        [0] Tu nombre
       *[other] Amigo { $friend }
    }
    .help = Se muestra y se dice cuando le toca a esta persona. Solo se registran tus propias rondas.
tournament-code-note = Deja el código vacío, salvo que te hayan dado uno.
tournament-code = Código
    .help = El mismo código da las mismas cartas y rivales. Déjalo vacío para una partida nueva.

tournament-board = Posiciones
    .help = Las fichas de cada jugador, y su apuesta cuando la hace. El punto marca quién apuesta primero.
    .bet = Juega
    .out = Fuera
tournament-friend-help = Un amigo en este equipo.
tournament-standing =
    { $state ->
        [out] { $name }: fuera.
        [hasBet] { $name }: { $chips }, con apuesta de { $bet }.
       *[waits] { $name }: { $chips }.
    }
tournament-bets =
    { $withChips ->
        [true] { $name } apuesta { $bet } de { $chips }.
       *[false] { $name } apuesta { $bet }.
    }
tournament-place =
    { $side ->
        [ahead] Vas en cabeza: le llevas { $gap } a { $name }.
        [level] Compartes el primer puesto con { $name }.
       *[behind]
            { $place ->
                [2] Vas en segundo lugar, a { $gap } de { $name }.
                [3] Vas en tercer lugar, a { $gap } de { $name }.
                [4] Vas en cuarto lugar, a { $gap } de { $name }.
               *[5] Vas en último lugar, a { $gap } de { $name }.
            }
    }
tournament-out = Fuera del torneo: { $name }.
tournament-next-round =
    { $left ->
        [1] Ronda final.
       *[other] Ronda { $round }.
    }
tournament-you-first = Apuestas tú primero.
tournament-turn = { $name }, te toca.
tournament-persons-play =
    { $action ->
        [hit] { $name } recibe { $held }.
        [double] { $name } dobla y recibe { $held }.
        [stand] { $name } se planta con { $held }.
        [split] { $name } divide.
        [surrender] { $name } se rinde.
        [insure] { $name } toma el seguro.
       *[decline] { $name } rechaza el seguro.
    }
tournament-persons-result =
    { $result ->
        [won] { $name } gana { $amount }.
        [lost] { $name } pierde { $amount }.
       *[pushed] { $name } queda igual.
    }

tournament-way =
    { $way ->
       *[steady] { $name } apuesta { $usual } en cada ronda.
        [chase] { $name } apuesta { $usual }, y dobla la apuesta cada vez que pierde.
        [press] { $name } apuesta { $usual }, y dobla la apuesta cada vez que gana.
        [creep] { $name } apuesta { $usual }, añade otro tanto cada vez que pierde y baja cuando gana.
    }
    .dash =
        { $rounds ->
            [one] En la última ronda, si va detrás, { $name } apuesta para ponerse en cabeza.
           *[other] En las últimas { $rounds } rondas, si va detrás, { $name } apuesta para ponerse en cabeza.
        }
tournament-way-expert = { $name } es la experta. Apuesta lo justo para quedar en cabeza si todos ganan, pero no más de un tercio de sus fichas hasta las últimas rondas.

tournament-end = Fin del torneo
tournament-you-win = ¡Ganas el torneo!
tournament-winner = { $name } gana el torneo.
tournament-tie = { $names } comparten la victoria.
tournament-cut-short =
    { $isShared ->
        [true] Todos se quedaron sin fichas.
       *[false] Te quedaste sin fichas.
    }
tournament-tally = Has ganado { $won } de { $played }.
tournament-final-place = { $place }. { $name }, { $chips }
tournament-turned = La partida dio un vuelco en la ronda { $round }.
tournament-did =
    { $result ->
        [won] { $name }: apuesta de { $bet } y ganancia de { $amount }.
        [lost] { $name }: apuesta de { $bet } y pérdida de { $amount }.
       *[pushed] { $name }: apuesta de { $bet }, sin ganar ni perder.
    }
tournament-chance-moved =
    { $isShared ->
        [true] La probabilidad de que ganara { $name } pasó del { $from } al { $to }.
       *[false] Tu probabilidad pasó del { $from } al { $to }.
    }
tournament-bars-help = La probabilidad de ganar tras cada ronda. La barra negra marca dónde dio un vuelco la partida.

tournament-leader =
    { $count ->
        [one] { $names } va en cabeza con { $chips }.
       *[other] { $names } comparten el primer puesto con { $chips }.
    }
tournament-insurance = { $name }: ¿seguro por { $cost }?
tournament-too-soon = Eso llegó demasiado pronto y no se jugó.
tournament-taken-names = Tú, Tu, Crupier
