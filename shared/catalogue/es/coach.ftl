coach-chance = un { $percent }% de probabilidad
coach-chance-of = un { $figure } de probabilidad
coach-why-stand-stiff =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] Con zapato nuevo y { common-a-card } a la vista, el crupier se pasa el { $dealerBusts } de las veces, y si pides tienes { $chance } de pasarte.
               *[false] Con zapato nuevo y { common-a-card } a la vista, el crupier se pasa el { $dealerBusts } de las veces, y otra carta no mejoraría eso.
            }
       *[false]
            { $canBust ->
                [true] Con { common-a-card } a la vista, el crupier se pasa el { $dealerBusts } de las veces, y si pides tienes { $chance } de pasarte.
               *[false] Con { common-a-card } a la vista, el crupier se pasa el { $dealerBusts } de las veces, y otra carta no mejoraría eso.
            }
    }
coach-why-stand =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] Con zapato nuevo, tu { $total } gana o empata el { $holds } de las veces, y si pides tienes { $chance } de pasarte.
               *[false] Con zapato nuevo, tu { $total } gana o empata el { $holds } de las veces, y otra carta no mejoraría eso.
            }
       *[false]
            { $canBust ->
                [true] Tu { $total } gana o empata el { $holds } de las veces, y si pides tienes { $chance } de pasarte.
               *[false] Tu { $total } gana o empata el { $holds } de las veces, y otra carta no mejoraría eso.
            }
    }
coach-why-hit-charlie =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] Con zapato nuevo, una carta más hace un Charlie, que siempre gana, y tienes { $chance } de no pasarte.
               *[false] Con zapato nuevo, una carta más hace un Charlie, que siempre gana, y no puedes pasarte.
            }
       *[false]
            { $canBust ->
                [true] Una carta más hace un Charlie, que siempre gana, y tienes { $chance } de no pasarte.
               *[false] Una carta más hace un Charlie, que siempre gana, y no puedes pasarte.
            }
    }
coach-why-hit =
    { $isOffFullShoe ->
        [true]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] Con zapato nuevo y sin pedir, { $matchUp } solo gana el { $wins } de las veces, así que otra carta compensa, aun con { $chance } de pasarte.
                        [soft] Con zapato nuevo y sin pedir, { $matchUp } solo gana el { $wins } de las veces, y no puedes pasarte, porque tu as puede valer 1.
                       *[safe] Con zapato nuevo y sin pedir, { $matchUp } solo gana el { $wins } de las veces, y no puedes pasarte.
                    }
               *[false]
                    { $risk ->
                        [bust] Con zapato nuevo y sin pedir, { $matchUp } gana el { $wins } de las veces, así que otra carta compensa, aun con { $chance } de pasarte.
                        [soft] Con zapato nuevo y sin pedir, { $matchUp } gana el { $wins } de las veces, y no puedes pasarte, porque tu as puede valer 1.
                       *[safe] Con zapato nuevo y sin pedir, { $matchUp } gana el { $wins } de las veces, y no puedes pasarte.
                    }
            }
       *[false]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] Sin pedir, { $matchUp } solo gana el { $wins } de las veces, así que otra carta compensa, aun con { $chance } de pasarte.
                        [soft] Sin pedir, { $matchUp } solo gana el { $wins } de las veces, y no puedes pasarte, porque tu as puede valer 1.
                       *[safe] Sin pedir, { $matchUp } solo gana el { $wins } de las veces, y no puedes pasarte.
                    }
               *[false]
                    { $risk ->
                        [bust] Sin pedir, { $matchUp } gana el { $wins } de las veces, así que otra carta compensa, aun con { $chance } de pasarte.
                        [soft] Sin pedir, { $matchUp } gana el { $wins } de las veces, y no puedes pasarte, porque tu as puede valer 1.
                       *[safe] Sin pedir, { $matchUp } gana el { $wins } de las veces, y no puedes pasarte.
                    }
            }
    }
coach-two-from-charlie = Dos cartas más hacen un Charlie.
coach-why-double =
    { $isOffFullShoe ->
        [true] Con zapato nuevo y una sola carta más, { $matchUp } sale ganando en promedio, así que conviene apostar el doble.
       *[false] Con una sola carta más, { $matchUp } sale ganando en promedio, así que conviene apostar el doble.
    }
coach-why-double-losing =
    { $isOffFullShoe ->
        [true] Con zapato nuevo, { $matchUp } pierde en promedio, pero pierde menos con el doble de apuesta y una carta más.
       *[false] { CAPITALISED($matchUp) } pierde en promedio, pero pierde menos con el doble de apuesta y una carta más.
    }
coach-weak-dealer = El crupier se pasa el { $dealerBusts } de las veces.
coach-why-split =
    { $gain ->
        [losesLess]
            { $isOffFullShoe ->
                [true] Con zapato nuevo, la cosa pinta mal, pero dos manos que empiezan con { common-a-card } pierden menos, en promedio, que una sola de { $total }.
               *[false] La cosa pinta mal, pero dos manos que empiezan con { common-a-card } pierden menos, en promedio, que una sola de { $total }.
            }
        [turnsRound]
            { $isOffFullShoe ->
                [true] Con zapato nuevo, dos manos que empiezan con { common-a-card } ganan en promedio, mientras que una sola de { $total } pierde.
               *[false] Dos manos que empiezan con { common-a-card } ganan en promedio, mientras que una sola de { $total } pierde.
            }
       *[winsMore]
            { $isOffFullShoe ->
                [true] Con zapato nuevo, dos manos que empiezan con { common-a-card } ganan más, en promedio, que una sola de { $total }.
               *[false] Dos manos que empiezan con { common-a-card } ganan más, en promedio, que una sola de { $total }.
            }
    }
coach-why-surrender =
    { $isOffFullShoe ->
        [true] Con zapato nuevo, juegues como juegues, { $matchUp } pierde en promedio más de media apuesta, así que salva la otra mitad.
       *[false] Juegues como juegues, { $matchUp } pierde en promedio más de media apuesta, así que salva la otra mitad.
    }
coach-why-insurance =
    { $isOffFullShoe ->
        [true]
            { $isGood ->
                [true] Con zapato nuevo, el seguro solo conviene si más de un tercio de las cartas valen 10, y son el { $tens }%.
               *[false] Con zapato nuevo, el seguro solo conviene si más de un tercio de las cartas valen 10, y son apenas el { $tens }%.
            }
       *[false]
            { $isGood ->
                [true] El seguro solo conviene si más de un tercio de las cartas no vistas valen 10, y son el { $tens }%.
               *[false] El seguro solo conviene si más de un tercio de las cartas no vistas valen 10, y son apenas el { $tens }%.
            }
    }
coach-why-by-index =
    { $isInsurance ->
        [true] { CAPITALISED($count) }. Según el índice, { $rule }.
       *[false] { CAPITALISED($count) }. Con { $hand }, { $rule }.
    }

coach-second-opinion =
    { $shoe ->
        [these] Con estas cartas concretas y el zapato lleno, sería mejor { $play }.
        [full] Con el zapato lleno, sería mejor { $play }.
       *[current] Con este zapato, sería mejor { $play }.
    }
coach-method-says = Tu método indica { $play }.
coach-tens-unseen = El { $tens }% de las cartas no vistas valen 10.
coach-averages = En promedio, { $basis }: { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } gana { $amount }
            [lost] { $play } pierde { $amount }
           *[pushed] { $play } ni gana ni pierde
        }

coach-mistake =
    { $action ->
        [hit]
            { $isByCount ->
                [true] pedir con { $hand } y { $count }
               *[false] pedir con { $hand }
            }
        [stand]
            { $isByCount ->
                [true] plantarse con { $hand } y { $count }
               *[false] plantarse con { $hand }
            }
        [double]
            { $isByCount ->
                [true] doblar con { $hand } y { $count }
               *[false] doblar con { $hand }
            }
        [split]
            { $isByCount ->
                [true] dividir con { $hand } y { $count }
               *[false] dividir con { $hand }
            }
        [surrender]
            { $isByCount ->
                [true] rendirse con { $hand } y { $count }
               *[false] rendirse con { $hand }
            }
        [insure]
            { $isByCount ->
                [true] asegurar con { $hand } y { $count }
               *[false] asegurar con { $hand }
            }
       *[decline]
            { $isByCount ->
                [true] no asegurar con { $hand } y { $count }
               *[false] no asegurar con { $hand }
            }
    }
coach-warning-before = Espera. { CAPITALISED($mistake) } cuesta { $cost } en promedio. Es mejor { $play }.
coach-go-ahead =
    { $action ->
        [hit] Si insistes, vuelve a pedir.
        [stand] Si insistes, vuelve a plantarte.
        [double] Si insistes, vuelve a doblar.
        [split] Si insistes, vuelve a dividir.
        [surrender] Si insistes, vuelve a rendirte.
        [insure] Si insistes, vuelve a asegurar.
       *[decline] Si insistes, vuelve a rechazarlo.
    }
coach-warning-after = Tutor: { $mistake } costó { $cost } en promedio. Era mejor { $play }.

coach-running-count = Cuenta corrida { $count }.
coach-true-count = Cuenta real { $count }.
coach-unseen =
    { $cards ->
        [one] Queda una carta sin ver.
       *[other] Cartas sin ver: { $cards }.
    }
coach-edge =
    { $from ->
        [shoe] Ventaja en la próxima ronda: { $edge }.
        [unseenSoFar] Ventaja en la próxima ronda, por lo visto hasta ahora: { $edge }.
       *[freshShoe] Ventaja en la próxima ronda, tras barajar: { $edge }.
    }

coach-palette = Tutor
coach-advice = Consejo
coach-values = Lo que gana cada jugada en promedio
    .help = Lo que gana o pierde cada jugada en promedio, con tu apuesta. Las barras hacia la derecha son ganancias.
coach-no-hand = Sin mano en juego
coach-best = Mejor: { $play }
coach-advice-for =
    { $method ->
        [chart] Para el zapato lleno.
        [count] Según la cuenta.
       *[perfect] Para este zapato.
    }
coach-advice-is-for =
    { $method ->
        [chart] Consejos para el zapato lleno.
       *[perfect] Consejos para este zapato.
    }
coach-for-count = Con { $count }.
coach-choose-method = Método
coach-use-chart = Usar zapato lleno
    .help = Cambia tu método. Zapato lleno es la tabla. Este zapato es el juego perfecto, según todas las cartas vistas.
coach-use-perfect = Usar este zapato

coach-help-earns-nothing = Lo hecho con ayuda no da estrellas ni puntos.
    .first = Con ayuda del tutor, una apuesta o jugada no da estrellas ni puntos. Si aun así la quieres, vuelve a preguntar.
coach-bet = Apuesta { $bet }
coach-goal-chance = Así tu probabilidad es del { $chance }.
coach-bet-range = Cualquier apuesta entre { $from } y { $to } es casi igual de buena.
coach-why-bet =
    { $why ->
        [protect] Ya tienes la meta, así que arriesga lo justo.
        [cushion] Si ganas, tendrás un colchón para las apuestas mínimas que faltan.
        [reach] Si ganas, llegas a la meta.
        [all] Desde aquí hay que ganar más de una vez, así que apuéstalo todo.
        [double] No basta con ganar una vez, así que prepárate para doblar.
       *[steps] Desde aquí hay que ganar más de una vez, y así te queda margen para otro intento.
    }
coach-why-aim =
    { $kind ->
        [goal] Así tienes un { $chance }% de probabilidad de llegar a la meta. Lo habitual, { $usual }, da un { $usualChance }%.
       *[tournament] Así tienes un { $chance }% de probabilidad de ganar el torneo. Lo habitual, { $usual }, da un { $usualChance }%.
    }
coach-winning-chance =
    { $error ->
        [one] Tu probabilidad de ganar es del { $chance }, con un margen de un punto.
       *[other] Tu probabilidad de ganar es del { $chance }, con un margen de { $error } puntos.
    }
coach-why-tournament-bet =
    { $ahead ->
        [both] Con las apuestas hechas, quedas en cabeza tanto si todos ganan como si todos pierden.
        [win] Con las apuestas hechas, quedas en cabeza si todos ganan.
        [far] Vas demasiado atrás para apostar poco.
        [later] Así guardas fichas para un momento mejor.
       *[lose] Con las apuestas hechas, quedas en cabeza si todos pierden.
    }
